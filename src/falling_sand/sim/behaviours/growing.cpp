#include "falling_sand/sim/behaviours/growing.h"

#include "falling_sand/sim/behaviours/roots.h"
#include "falling_sand/sim/materials/ids.h"

namespace pokeable::falling_sand {
namespace {

constexpr Point upwards(0, -1);
/// The vigour that one cell of stem uses up, and that a cell of water gives.
constexpr int shoot_cost = 7;
constexpr int drink = 40;
/// A cell that stands on earth gives this share of its turns to its root.
constexpr float rooting_share = 0.3f;
/// A stem that carries this many cells turns to wood.
constexpr int woody_load = 14;
/// How far up a shoot looks for the sky.
constexpr int sight_cells = 32;
/// Dry grass takes this share of its turns.
constexpr float dry_vigour = 0.25f;
/// Algae lives down to this depth, and spreads until it fills this many of the 25 cells round a place.
constexpr int lit_depth = 9;
constexpr int densest_algae = 6;

bool is_stem(MaterialId material) {
  return material == id::plant || material == id::wood;
}

/// The stem's next cell up, straight or aslant.
std::optional<Point> stem_above(const Scene& scene, Point place, int way) {
  for (const int across : {0, way, -way}) {
    const Point next = place + Point(across, -1);
    if (is_stem(scene.id_at(next))) return next;
  }
  return std::nullopt;
}

/// Whether there is a way round to the cell on the diagonal above.
bool can_reach(const Scene& scene, Point place, int across) {
  const auto is_soft = [&](Point cell) { return scene[cell].is_open() || is_stem(scene.id_at(cell)); };
  return scene.id_at(place + Point(across, -1)) == air &&
         (is_soft(place + upwards) || is_soft(place + Point(across, 0)));
}

bool sees_sky(const Scene& scene, Point place) {
  for (int y = std::max(place.y - sight_cells, 0); y < place.y; ++y) {
    if (!scene[{place.x, y}].is_open()) return false;
  }
  return true;
}

int count_around(const Scene& scene, Point place, int radius, MaterialId material) {
  int count = 0;
  for (int y = -radius; y <= radius; ++y) {
    for (int x = -radius; x <= radius; ++x) {
      count += scene.id_at(place + Point(x, y)) == material ? 1 : 0;
    }
  }
  return count;
}

int blade_height(const Scene& scene, int x) {
  const std::uint32_t bits = hash(scene.state.seed, static_cast<std::uint32_t>(x));
  return bits % 8 == 0 ? 5 : 2 + static_cast<int>(bits >> 8) % 2;
}

/// Its tone is lighter towards the tip.
void root_grass(Scene& scene, Point place, int height, Random& random) {
  const auto tone = static_cast<std::uint8_t>(std::min(20 + 42 * height + random.below(60), 255));
  scene.put(place, Cell{id::grass, immovable, motion::of(Phase::still), tone});
}

/// Follows the ground into the next column, up or down by a cell or two.
void spread_grass(Scene& scene, Point place, Random& random) {
  const auto is_clear = [&](Point cell) { return scene[cell].is_open() || scene.id_at(cell) == id::grass; };
  const Point aside(either_way(random), 0);
  Point target = place + aside;
  for (int climb = 0; climb < 2 && !is_clear(target) && is_clear(target - aside + upwards); ++climb) {
    target += upwards;
  }
  for (int descent = 0; descent < 2 && is_clear(target) && is_clear(target - upwards); ++descent) {
    target -= upwards;
  }
  if (scene.id_at(target) == air && is_earth(scene.id_at(target - upwards)))
    root_grass(scene, target, 0, random);
}

bool is_near_surface(const Scene& scene, Point place) {
  for (int depth = 1; depth <= lit_depth; ++depth) {
    const Point above = place - depth * scene.down;
    if (scene[above].is_open()) return true;
    if (scene.id_at(above) != id::water && scene.id_at(above) != id::algae) return false;
  }
  return false;
}

}  // namespace

void grow_plant(Scene& scene, Point place, Random& random) {
  if (is_earth(scene.id_at(place - upwards)) && random.chance(rooting_share)) {
    extend_root(scene, place, random);
    return;
  }
  const int vigour = scene[place].tone;
  if (vigour < shoot_cost) return;
  const int way = either_way(random);
  const std::array headings = random.chance(0.55f) ? std::array{0, way, -way} : std::array{way, 0, -way};
  std::optional<Point> shoot;
  for (const int across : headings) {
    const Point target = place + Point(across, -1);
    if (!can_reach(scene, place, across) || count_around(scene, target, 1, id::plant) > 3) continue;
    const bool is_lit = sees_sky(scene, target);
    if (is_lit || !shoot) shoot = target;
    if (is_lit) break;
  }
  if (!shoot) return;
  scene.put(*shoot, id::plant, vigour - shoot_cost);
  // Now and then it keeps enough for a side shoot, or puts out a leaf.
  scene.set_tone(place, random.chance(0.1f) ? vigour / 2 : random.below(shoot_cost));
  const Point leaf = place + Point(-way, 0);
  if (random.chance(0.3f) && scene.id_at(leaf) == air)
    scene.put(leaf, id::plant, random.below(2 * shoot_cost));
}

void water_plant(Scene& scene, Point place, Random& random) {
  while (const std::optional<Point> next = stem_above(scene, place, either_way(random))) {
    place = *next;
  }
  if (scene.id_at(place) == id::plant) scene.set_tone(place, scene[place].tone + drink);
}

void harden_under_load(Scene& scene, Point place, Random& random) {
  Point top = place;
  for (int load = 0; load < woody_load; ++load) {
    const std::optional<Point> next = stem_above(scene, top, either_way(random));
    if (!next && scene[top + upwards].phase() != Phase::powder) return;
    top = next.value_or(top + upwards);
  }
  scene.put(place, id::wood, random);
}

void tend_grass(Scene& scene, Point place, Random& random) {
  const Cell under = scene[place - upwards];
  const bool is_on_earth = is_earth(under.material) && under.speed() == 0;
  if (scene[place].falls()) {
    if (is_on_earth) root_grass(scene, place, 0, random);
    return;
  }
  const bool is_buried = is_earth(scene.id_at(place + upwards));
  if (is_buried || (!is_on_earth && under.material != id::grass)) {
    scene.put(place, Cell{});
    return;
  }
  if (!is_on_earth) return;
  const bool is_moist =
      count_around(scene, place, 2, id::water) + count_around(scene, place, 1, id::wet_soil) > 0;
  if (!is_moist && !random.chance(dry_vigour)) return;

  int height = 1;
  while (scene.id_at(place + height * upwards) == id::grass) {
    ++height;
  }
  const Point tip = place + height * upwards;
  if (height < blade_height(scene, place.x) && scene.id_at(tip) == air)
    root_grass(scene, tip, height, random);
  spread_grass(scene, place, random);
}

void plant_blade(Scene& scene, Point place, Random& random) {
  for (int height = 0; height < blade_height(scene, place.x); ++height) {
    if (scene.id_at(place + height * upwards) != air) return;
    root_grass(scene, place + height * upwards, height, random);
  }
}

void bloom(Scene& scene, Point place, Random& random) {
  if (is_near_surface(scene, place) && count_around(scene, place, 2, id::algae) < densest_algae) {
    scene.put(place, id::algae, random);
  }
}

void wither_algae(Scene& scene, Point place, Random& random) {
  if (count_around(scene, place, 1, id::water) == 0) {
    if (scene.touches(place, air)) scene.put(place, Cell{});
  } else if (!is_near_surface(scene, place)) {
    scene.put(place, id::water, random);
  }
}

}  // namespace pokeable::falling_sand
