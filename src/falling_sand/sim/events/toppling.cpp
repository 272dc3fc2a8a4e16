#include "falling_sand/sim/events/toppling.h"

#include "engine/core/maths.h"
#include "falling_sand/sim/events/debris.h"

namespace pokeable::falling_sand {
namespace {

/// Anything with more cells than this stands.
constexpr int heaviest_toppled = 6000;

bool is_timber(const Scene& scene, Point place) {
  const Material& material = scene.material_at(place);
  return material.fuel > 0 && material.yields_to_blasts && scene[place].phase() == Phase::still;
}

/// Walks all the timber that is joined to `start`. Returns its cells if nothing holds it up, and otherwise 0.
int count_if_loose(Scene& scene, Point start) {
  Flood& flood = scene.flood;
  bool is_held = false;
  int count = 0;
  flood.add({start, start});
  for (; const std::optional<Flood::Visit> visit = flood.take(); ++count) {
    for (const Point heading : compass) {
      const Point next = visit->place + heading;
      if (!is_timber(scene, next)) {
        is_held |= scene[next].weight == immovable || (scene[next].falls() && heading == scene.down);
      } else if (!flood.has_seen(next)) {
        flood.add({next, start});
      }
    }
  }
  return is_held || count > heaviest_toppled ? 0 : count;
}

}  // namespace

void topple_what_is_cut_off(Scene& scene, glm::vec2 blast_centre, Random& random) {
  Flood& flood = scene.flood;
  const Point first = flood.first() - 1;
  const Point last = flood.last() + 1;
  for (Point place = first; place.y <= last.y; ++place.y) {
    for (place.x = first.x; place.x <= last.x; ++place.x) {
      const auto is_blasted = [&](Point side) {
        return scene.grid.holds(place + side) && flood.has_seen(place + side);
      };
      if (!is_timber(scene, place) || flood.has_seen(place) || std::ranges::none_of(sides, is_blasted))
        continue;
      flood.take_back(count_if_loose(scene, place));
      while (const std::optional<Flood::Visit> visit = flood.take()) {
        const glm::vec2 outwards = normalize_or(glm::vec2(visit->place) - blast_centre, glm::vec2(0.0f));
        throw_cell(scene, visit->place, 1.8f * outwards + 0.5f * scatter(random));
      }
    }
  }
}

}  // namespace pokeable::falling_sand
