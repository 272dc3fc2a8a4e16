#include "falling_sand/sim/making/painting.h"

#include "engine/core/maths.h"
#include "falling_sand/sim/behaviours/burning.h"
#include "falling_sand/sim/events/debris.h"
#include "falling_sand/sim/grid/grain.h"

namespace pokeable::falling_sand {
namespace {

using Wide = glm::dvec2;

/// The cells within a radius of a line. A radius of 0 still takes one cell in every row and column that it
/// crosses.
class Stroke {
 public:
  Stroke(Point from, Point to, int radius) : from_(from), to_(to), reach_(std::max(radius, 0) + 0.5) {}

  bool covers(Point place) const {
    const Wide line = to_ - from_;
    const Wide offset = Wide(place) - from_;
    const double along =
        line == Wide(0.0) ? 0.0 : std::clamp(glm::dot(offset, line) / glm::dot(line, line), 0.0, 1.0);
    const Wide away = offset - along * line;
    return glm::dot(away, away) <= reach_ * reach_;
  }

  template <typename Visit>
  void for_each_cell(const Grid& grid, Visit visit) const {
    const Point first = glm::clamp(glm::min(from_, to_) - reach_, Wide(0.0), Wide(grid.size));
    const Point last = glm::clamp(glm::max(from_, to_) + reach_, Wide(-1.0), Wide(grid.size - 1));
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) {
        if (covers({x, y})) visit(Point(x, y));
      }
    }
  }

 private:
  Wide from_;
  Wide to_;
  double reach_;
};

template <typename Covers>
void erase_above_grid(State& state, const Covers& covers) {
  state.debris.update_each([&](const Debris& debris) { return !covers(cell_of(debris.position)); });
  state.creatures.update_each([&](const Creature& creature) { return !covers(cell_of(creature.position)); });
}

/// What stays put follows the world's grain. What moves cannot, or a stream of it would come out in stripes.
void put_new(Scene& scene, Point place, MaterialId material, Random& random) {
  const bool stays_put = scene.materials[material].moves.phase == Phase::still;
  const std::uint32_t bits = stays_put ? grain_at(scene.state.seed, place) : random.bits();
  scene.put(place, scene.materials.make(material, bits));
}

/// A drag of one cell between two calls makes a gust of this many cells a tick.
constexpr float gust_per_cell = 0.45f;
/// A gust faster than this lifts loose cells that lie in the open.
constexpr float lifting_gust = 1.2f;
/// Each cell that goes bares the next, so a certain lift would dig to the bottom at once.
constexpr float likeliest_lift = 0.7f;

}  // namespace

void fill(Scene& scene, MaterialId material, Point corner, Point size, Random& random) {
  const Point first = glm::max(corner, 0);
  const Point end = glm::clamp(Wide(corner) + Wide(size), Wide(0.0), Wide(scene.grid.size));
  for (int y = first.y; y < end.y; ++y) {
    for (int x = first.x; x < end.x; ++x) {
      put_new(scene, {x, y}, material, random);
    }
  }
  if (material != air) return;
  erase_above_grid(scene.state, [&](Point place) {
    return glm::all(glm::greaterThanEqual(place, first)) && glm::all(glm::lessThan(place, end));
  });
}

void paint(Scene& scene, MaterialId material, Point from, Point to, int radius, Displaces displaces,
           Random& random) {
  const Material& paint = scene.materials[material];
  const bool is_flame = paint.looks.finish == Finish::flame;
  const bool takes_any_liquid = displaces == Displaces::any_liquid && !is_flame;
  const Stroke stroke(from, to, radius);
  stroke.for_each_cell(scene.grid, [&](Point place) {
    const Cell there = scene[place];
    if (there.material == material) return;
    const bool gives_way = there.is_open() || (there.phase() == Phase::liquid &&
                                               (takes_any_liquid || there.weight < paint.moves.density));
    if (paint.moves.phase == Phase::still || gives_way) {
      put_new(scene, place, material, random);
    } else if (is_flame && scene.material_at(place).fuel > 0) {
      ignite(scene, place, random);
    } else if (is_flame && scene.material_at(place).is_explosive) {
      scene.warm(place, paint.thermal.celsius);
    }
  });
  if (material == air) erase_above_grid(scene.state, [&](Point place) { return stroke.covers(place); });
}

void flood(Scene& scene, MaterialId material, Point start, Random& random) {
  const MaterialId replaced = scene.id_at(start);
  if (replaced == material || replaced == wall) return;
  std::vector<Point> waiting{start};
  put_new(scene, start, material, random);
  while (!waiting.empty()) {
    const Point place = waiting.back();
    waiting.pop_back();
    for (const Point side : sides) {
      if (scene.id_at(place + side) != replaced) continue;
      put_new(scene, place + side, material, random);
      waiting.push_back(place + side);
    }
  }
}

void blow(Scene& scene, Point from, Point to, int radius, Random& random) {
  constexpr int least_radius = 12;
  radius = std::clamp(radius, least_radius, longest_side);
  const glm::vec2 drag = Wide(to) - Wide(from);
  const glm::vec2 gust =
      limit_length(gust_per_cell * drag, static_cast<float>(Wind::strongest_gust) / fine_cell);
  const float strength = glm::length(gust);
  Stroke(from, to, radius).for_each_cell(scene.grid, [&](Point place) {
    if (place % Wind::patch_size == Point(0))
      scene.state.wind.blow(place, Wind::patch_size, gust * static_cast<float>(fine_cell));
    const bool is_exposed = scene[place].falls() && scene[place - scene.down].is_open();
    if (!is_exposed || !random.chance(std::min(0.25f * (strength - lifting_gust), likeliest_lift))) return;
    throw_cell(scene, place, gust * random.between(0.4f, 0.9f) - 0.3f * strength * glm::vec2(scene.down));
  });
}

}  // namespace pokeable::falling_sand
