#include "falling_sand/sim/behaviours/roots.h"

#include "falling_sand/sim/materials/ids.h"

namespace pokeable::falling_sand {
namespace {

/// Each column lets roots down to a depth of its own between these.
constexpr int shallowest_root = 5;
constexpr int deepest_root = 11;
/// No root grows this near to another, sideways.
constexpr int root_spacing = 2;
/// The share of places at which a root may fork.
constexpr float forking_share = 0.3f;

/// A root that has turned to wood is one still.
bool is_root(MaterialId material) {
  return material == id::plant || material == id::wood;
}

bool is_buried(const Scene& scene, Point place) {
  return is_earth(scene.id_at(place + Point(-1, 0))) || is_earth(scene.id_at(place + Point(1, 0)));
}

bool is_too_deep(const Scene& scene, Point place) {
  Random column(hash(scene.state.seed, static_cast<std::uint32_t>(place.x)));
  const int limit = shallowest_root + column.below(deepest_root - shallowest_root + 1);
  for (int height = 1; height <= limit; ++height) {
    const Point above = place - Point(0, height);
    if (!is_earth(scene.id_at(above)) && !is_buried(scene, above)) return false;
  }
  return true;
}

bool is_crowded(const Scene& scene, Point place, int spacing) {
  for (int y = 0; y <= 1; ++y) {
    for (int x = -spacing; x <= spacing; ++x) {
      if (is_root(scene.id_at(place + Point(x, y)))) return true;
    }
  }
  return false;
}

/// A root goes aslant only through earth, so never through a wall.
bool can_dig(const Scene& scene, Point place, int across) {
  return is_earth(scene.id_at(place + Point(0, 1))) && is_earth(scene.id_at(place + Point(across, 1)));
}

}  // namespace

bool is_earth(MaterialId material) {
  return material == id::dirt || material == id::sand || material == id::soil || material == id::wet_soil;
}

void extend_root(Scene& scene, Point place, Random& random) {
  const int across = random.below(3) - 1;
  if (!can_dig(scene, place, across)) return;
  // A fork belongs to its place. If it were rolled for, every cell would fork in the end.
  const std::uint32_t bits = hash(scene.state.seed, static_cast<std::uint32_t>(scene.grid.index(place)));
  const bool may_fork = to_unit(bits) < forking_share && is_buried(scene, place);
  const Point target = place + Point(across, 1);
  if (is_crowded(scene, target, may_fork ? 1 : root_spacing) || is_too_deep(scene, target)) return;
  // It has no vigour, so it sends up no shoot.
  scene.put(target, id::plant, 0);
}

}  // namespace pokeable::falling_sand
