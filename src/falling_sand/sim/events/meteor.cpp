#include "falling_sand/sim/events/meteor.h"

#include "engine/core/maths.h"
#include "falling_sand/sim/events/blast.h"
#include "falling_sand/sim/events/debris.h"
#include "falling_sand/sim/materials/ids.h"

namespace pokeable::falling_sand {
namespace {

/// In cells a tick.
constexpr float speed = 5.0f;
constexpr float crater_radius = 30.0f;
constexpr int trail_cells = 70;
constexpr int lava_cells = 260;
/// It burns away any fuel or falling drop this near, which is further than it flies in a tick.
constexpr int scorched_radius = 6;
/// A strike this many rows short of its target is as good as a hit.
constexpr int near_miss = 3;

Point near(Point place, float radius, Random& random) {
  return place + Point(glm::round(radius * limit_length(scatter(random), 1.0f)));
}

bool burns_away(const Scene& scene, Point place) {
  const bool is_drop =
      scene.id_at(place) == id::rain || (scene[place].falls() && scene.id_at(place + scene.down) == air);
  return is_drop || scene.material_at(place).fuel > 0;
}

bool stops_meteor(const Scene& scene, Point place) {
  return !scene[place].is_open() && !burns_away(scene, place);
}

/// The top of the ground that `place` is in, or over.
Point surface_at(const Scene& scene, Point place) {
  while (place.y < scene.grid.size.y - 1 && !stops_meteor(scene, place)) {
    ++place.y;
  }
  while (place.y > 0 && stops_meteor(scene, place - Point(0, 1))) {
    --place.y;
  }
  return place;
}

bool has_clear_path(const Scene& scene, Point start, Point target) {
  for (int y = 0; y < target.y - near_miss; ++y) {
    if (stops_meteor(scene, {start.x + (target.x - start.x) * y / target.y, y})) return false;
  }
  return true;
}

/// Where it enters the world: at that slant if the way is clear, or else from the other side, or more
/// steeply.
Point entry_for(const Scene& scene, Point target, float slant) {
  for (const float share : {1.0f, -1.0f, 0.5f, -0.5f}) {
    const int x = target.x + round_to_int(share * slant * static_cast<float>(target.y));
    const Point start(std::clamp(x, 0, scene.grid.size.x - 1), 0);
    if (has_clear_path(scene, start, target)) return start;
  }
  return {target.x, 0};
}

}  // namespace

void call_meteor(Scene& scene, Point target, Random& random) {
  const Point size = scene.grid.size;
  target = surface_at(scene, glm::clamp(target, Point(0), size - 1));
  // It comes from the side with more room.
  const float slant = random.between(0.35f, 0.7f) * (2 * target.x < size.x ? 1.0f : -1.0f);
  const Point start = entry_for(scene, target, slant);
  const glm::vec2 heading = normalize_or(glm::vec2(target - start), glm::vec2(0.0f, 1.0f));
  scene.state.debris.add({middle_of(start), Fine(heading * (speed * fine_cell)),
                          scene.materials.make(id::meteor, random.bits())});
}

void launch_meteor(Scene& scene, Point place, Random& /*random*/) {
  throw_cell(scene, place, speed * glm::vec2(scene.down));
}

void trail_fire(Scene& scene, Point place, Random& random) {
  for (int y = -scorched_radius; y <= scorched_radius; ++y) {
    for (int x = -scorched_radius; x <= scorched_radius; ++x) {
      const Point spot = place + Point(x, y);
      if (burns_away(scene, spot)) scene.put(spot, id::fire, random);
    }
  }
  for (int cell = 0; cell < trail_cells; ++cell) {
    const Point spot = near(place, 4.0f, random);
    if (scene.id_at(spot) == air) scene.put(spot, cell % 6 == 0 ? id::smoke : id::fire, random);
  }
}

void burst(Scene& scene, Point place, Random& random) {
  blast(scene, place, crater_radius, random);
  for (int cell = 0; cell < lava_cells; ++cell) {
    const Point spot = near(place, 0.4f * crater_radius, random);
    if (!scene[spot].is_open() || !scene.flood.has_seen(spot)) continue;
    scene.put(spot, id::lava, random);
    if (cell % 2 == 0) throw_cell(scene, spot, 2.2f * scatter(random) - 2.2f * glm::vec2(scene.down));
  }
}

}  // namespace pokeable::falling_sand
