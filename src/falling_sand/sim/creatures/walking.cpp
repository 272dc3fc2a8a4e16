#include "falling_sand/sim/creatures/creatures.h"

namespace pokeable::falling_sand {
namespace {

/// The highest step that an ant takes, up or down.
constexpr int step_cells = 3;
/// It greets another this near, and may then turn back.
constexpr int greeting_cells = 4;

bool is_dry(Habitat habitat) {
  return habitat == Habitat::open || habitat == Habitat::undergrowth;
}

/// Where it would stand in the next column: nowhere at a wall, a ledge or the water's edge.
std::optional<Point> next_footing(const Creature& ant, const Senses& senses) {
  const Point down = senses.scene.down;
  const Point aside(ant.facing, 0);
  Point place = cell_of(ant.position) + aside;
  for (int climb = 0; senses.at(place) == Habitat::ground; ++climb) {
    if (climb == step_cells || senses.at(place - aside - down) == Habitat::ground) return std::nullopt;
    place -= down;
  }
  for (int descent = 0; senses.at(place + down) != Habitat::ground; ++descent) {
    if (descent == step_cells || !is_dry(senses.at(place))) return std::nullopt;
    place += down;
  }
  // It wades through a film of water.
  const bool is_safe =
      is_dry(senses.at(place)) || (senses.at(place) == Habitat::water && is_dry(senses.at(place - down)));
  return is_safe ? std::optional(place) : std::nullopt;
}

bool meets_another(const Creature& ant, const Senses& senses) {
  bool meets = false;
  senses.neighbours.for_each_within(ant.position, greeting_cells, [&](const Creature& other) {
    meets |= other.species == ant.species && other.facing != ant.facing &&
             (other.position.x - ant.position.x) * ant.facing > 0;
  });
  return meets;
}

}  // namespace

void crawl(Creature& ant, const Senses& senses) {
  const Point down = senses.scene.down;
  const Point place = cell_of(ant.position);
  const bool can_breathe = is_dry(senses.at(place)) || is_dry(senses.at(place - down));
  ant.distress = can_breathe ? 0 : ant.distress + 1;
  if (senses.at(place) == Habitat::ground) {
    // It digs its way up.
    if (senses.scene.grid.holds(place - down)) ant.position -= down * (fine_cell / 3);
    return;
  }
  if (senses.at(place + down) != Habitat::ground) {
    ant.velocity.x = 0;
    drop(ant, senses);
    return;
  }

  const bool is_pausing =
      wave(senses.scene.state.tick + ant.nature, 400 + static_cast<int>(ant.nature >> 24)) > 225;
  ant.velocity = {is_pausing ? 0 : ant.facing * (34 + static_cast<int>(ant.nature % 20)), 0};
  const Fine next(ant.position.x + ant.velocity.x, middle_of(place).y);
  if (cell_of(next) == place) {
    ant.position = next;
    return;
  }
  const std::optional<Point> footing = next_footing(ant, senses);
  if (!footing || senses.random.chance(meets_another(ant, senses) ? 0.3f : 0.004f)) {
    ant.facing = -ant.facing;
  } else {
    ant.position = {next.x, middle_of(*footing).y};
  }
}

}  // namespace pokeable::falling_sand
