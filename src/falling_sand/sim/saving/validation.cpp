#include "falling_sand/sim/saving/validation.h"

#include <algorithm>

#include "falling_sand/sim/events/tsunami.h"
#include "falling_sand/sim/materials/catalogue.h"

namespace pokeable::falling_sand::saving {
namespace {

/// The sums of conduction fit in 16 bits down to here.
constexpr Heat least_heat = heat_of(-273);

// The format's limits on actors. Some leave the simulation room to grow.
constexpr int fastest_debris = 16 * fine_cell;
constexpr int fastest_creature = 3 * fine_cell;
constexpr int most_distress = 1000;
constexpr int tallest_tree = 128;
constexpr int widest_ray = 64;
constexpr int widest_flash = 1024;

bool is_within(int value, int least, int most) {
  return value >= least && value <= most;
}

bool is_no_faster(Fine velocity, int speed) {
  return is_within(velocity.x, -speed, speed) && is_within(velocity.y, -speed, speed);
}

bool is_way(int heading) {
  return heading == -1 || heading == 1;
}

class Inspector {
 public:
  explicit Inspector(const Grid& grid) : grid_(grid), built_in_(built_in_materials({})) {}

  bool accepts(const Cell& cell) const {
    if (cell.material == air) return cell == Cell{};
    if (cell.material >= built_in_.size()) {
      return cell.weight != 0 && (cell.weight != immovable || cell.phase() == Phase::still);
    }
    // Anything may be fixed in place, as grass is when it roots.
    if (cell.phase() == Phase::still) return cell.weight == immovable && cell.speed() == 0;
    const Movement& moves = built_in_[cell.material].moves;
    return cell.phase() == moves.phase && cell.weight == moves.density && (cell.falls() || cell.speed() == 0);
  }

  bool accepts(const Debris& debris) const {
    return grid_.holds(cell_of(debris.position)) && is_no_faster(debris.velocity, fastest_debris) &&
           accepts(debris.cell);
  }

  bool accepts(const Creature& creature) const {
    return creature.species <= Species::fish && grid_.holds(cell_of(creature.position)) &&
           is_no_faster(creature.velocity, fastest_creature) && is_way(creature.facing) &&
           is_within(creature.distress, 0, most_distress);
  }

  bool accepts(const Sapling& tree) const {
    return grid_.holds(tree.foot) && is_within(tree.height, 1, tallest_tree) &&
           is_within(tree.age, 0, 2 * tree.height);
  }

  /// Its foot runs on beyond the far side until its crest gets there, and it moves on every tick.
  bool accepts(const Tsunami& wave) const {
    const Point size = grid_.size;
    if (!is_way(wave.heading) || !is_within(wave.height, 1, size.y) ||
        !is_within(wave.front.x, -wave.height, size.x - 1 + wave.height)) {
      return false;
    }
    const int travelled = wave.heading > 0 ? wave.front.x : size.x - 1 - wave.front.x;
    return is_within(wave.front.y, -1, size.y) && is_within(wave.age, 0, travelled) &&
           is_within(wave.loan, 0, most_tsunami_loan);
  }

  bool accepts(const GammaRay& ray) const {
    return is_within(ray.x, 0, grid_.size.x - 1) && is_within(ray.radius, 0, widest_ray) &&
           is_within(ray.depth, 0, grid_.size.y) && is_within(ray.age, 0, gamma_ray_ticks - 1);
  }

  bool accepts(const Flash& flash) const {
    return grid_.holds(flash.centre) && is_within(flash.radius, 0, widest_flash) &&
           is_within(flash.age, 0, flash_ticks - 1);
  }

  bool accepts_all(const auto& actors) const {
    return std::ranges::all_of(actors, [&](const auto& actor) { return accepts(actor); });
  }

  bool accepts_cells() const {
    for (int y = 0; y < grid_.size.y; ++y) {
      const Index row = grid_.index({0, y});
      for (int x = 0; x < grid_.size.x; ++x) {
        if (!accepts(grid_.cell(row + x))) return false;
      }
    }
    return true;
  }

 private:
  const Grid& grid_;
  std::vector<Material> built_in_;
};

}  // namespace

std::string_view find_fault(const State& state) {
  const Grid& grid = state.grid;
  const Inspector inspector(grid);
  const auto is_possible_heat = [](Heat heat) { return is_within(heat, least_heat, most_heat); };
  const auto is_possible_gust = [](Fine gust) { return is_no_faster(gust, Wind::strongest_gust); };

  if (!is_within(state.script_progress, 0, grid.size.x * grid.size.y - 1)) {
    return "its scripts stopped outside the world";
  }
  if (!inspector.accepts_cells()) return "a cell does not fit its material";
  if (!std::ranges::all_of(grid.heat, is_possible_heat)) return "it has an impossible temperature";
  if (!std::ranges::all_of(state.wind.gusts(), is_possible_gust)) return "it has an impossible gust";
  if (!inspector.accepts_all(state.debris)) return "it has impossible debris";
  if (!inspector.accepts_all(state.creatures)) return "it has an impossible creature";
  if (!inspector.accepts_all(state.saplings)) return "it has an impossible sapling";
  if (!inspector.accepts_all(state.tsunamis)) return "it has an impossible tsunami";
  if (!inspector.accepts_all(state.gamma_rays)) return "it has an impossible gamma ray";
  if (!inspector.accepts_all(state.flashes)) return "it has an impossible flash";
  return {};
}

}  // namespace pokeable::falling_sand::saving
