#include "falling_sand/sim/plugins/hand.h"

namespace pokeable::falling_sand {
namespace {

/// In operations, which they take about as long as.
constexpr std::uint64_t writing_cost = 4;
constexpr std::uint64_t searching_cost = 4;
constexpr std::size_t name_bytes_per_operation = 4;

}  // namespace

Hand::Hand(Scene& scene, const ScriptNames& names, std::span<std::uint8_t> turns_taken)
    : scene_(scene),
      names_(names),
      turns_taken_(turns_taken),
      random_(scene.dice.stream(Purpose::scripting, {0, 0})) {}

void Hand::begin_turn(Point place) {
  const Index at = scene_.grid.index(place);
  own_place_ = place;
  own_material_ = scene_.grid.material[at];
  habit_ = {};
  is_handed_over_ = false;
  turns_taken_[at] = 1;
}

void Hand::end_turn() {
  const Grid& grid = scene_.grid;
  const Index at = grid.index(own_place_);
  if (grid.material[at] != own_material_) return;
  if (!is_handed_over_) give_phase(own_place_, Phase::still);
  // The step lets things sink only through liquids and gases.
  const Phase phase = grid.cell(at).phase();
  if (phase == Phase::liquid || phase == Phase::gas || !scene_.has_gravity) return;
  const Cell load = grid.cell(grid.index(own_place_ - scene_.down));
  if (load.falls() && load.weight > grid.weight[at]) swap(own_place_, own_place_ - scene_.down);
}

void Hand::give_phase(Point place, Phase phase) {
  Cell cell = scene_.grid.cell(scene_.grid.index(place));
  if (cell.phase() == phase) return;
  cell.motion = motion::of(phase);
  if (phase != Phase::still) cell.motion |= motion::lively | (toss_coin() ? motion::rightwards : 0);
  scene_.put(place, cell);
}

std::optional<MaterialId> Hand::material_named(std::string_view name) {
  work_ += searching_cost + name.size() / name_bytes_per_operation;
  return names_.find(name, own_material_);
}

void Hand::set(Point place, MaterialId material) {
  if (!scene_.grid.holds(place) || scene_.id_at(place) == material) return;
  work_ += writing_cost;
  Cell cell = scene_.materials.make(material, random_.bits());
  // It waits for its own script to move it.
  if (material >= names_.first_plugin()) cell.motion = motion::of(Phase::still);
  scene_.put(place, cell);
  turns_taken_[scene_.grid.index(place)] = 1;
}

void Hand::swap(Point from, Point to) {
  work_ += writing_cost;
  scene_.swap(from, to);
  std::swap(turns_taken_[scene_.grid.index(from)], turns_taken_[scene_.grid.index(to)]);
  if (own_place_ == from || own_place_ == to) own_place_ = own_place_ == from ? to : from;
}

bool Hand::try_move(Point from, Point to) {
  if (!scene_.grid.holds(from) || !scene_.grid.holds(to) || !can_enter(scene_[from].weight, to)) return false;
  swap(from, to);
  return true;
}

std::optional<Point> Hand::neighbour(Point place, MaterialId material) {
  const Grid& grid = scene_.grid;
  if (!grid.holds(place)) return std::nullopt;
  work_ += searching_cost;
  std::array<Point, sides.size()> found;
  int count = 0;
  for (const Point side : sides) {
    if (grid.material[grid.index(place + side)] == material) found[count++] = place + side;
  }
  if (count == 0) return std::nullopt;
  return found[count > 1 ? random_.below(count) : 0];
}

bool Hand::emit(Point place, MaterialId product, std::int64_t rarity) {
  if (rarity > 1 && random_.bits() % static_cast<std::uint64_t>(rarity) != 0) return false;
  const std::optional<Point> gap = neighbour(place, air);
  if (gap) set(*gap, product);
  return gap.has_value();
}

}  // namespace pokeable::falling_sand
