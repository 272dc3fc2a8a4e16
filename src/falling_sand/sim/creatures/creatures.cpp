#include "falling_sand/sim/creatures/creatures.h"

#include "falling_sand/sim/materials/ids.h"

namespace pokeable::falling_sand {
namespace {

struct Kind {
  void (*take_turn)(Creature& creature, const Senses& senses);
  /// How many ticks of distress it survives.
  int endurance;
};

/// In the order of `Species`.
constexpr std::array<Kind, 3> kinds{{{crawl, 100}, {fly, 120}, {swim, 200}}};

constexpr int fall_gain = 28;
constexpr int fastest_fall = 3 * fine_cell;
constexpr int fastest_sinking = fine_cell / 5;

}  // namespace

bool add_creature(Scene& scene, Species species, Point place, Random& random) {
  if (!scene.grid.holds(place)) return false;
  const std::uint32_t nature = random.bits();
  return scene.state.creatures.add(
      {.species = species, .nature = nature, .position = middle_of(place), .facing = either_way(random)});
}

void move_creatures(Scene& scene, Neighbours& neighbours) {
  neighbours.clear();
  for (const Creature& creature : scene.state.creatures) {
    neighbours.add(creature);
  }
  Random random = scene.dice.stream(Purpose::sparse_work, {3, 0});
  const Senses senses{scene, neighbours, random};
  scene.state.creatures.update_each([&](Creature& creature) {
    const Point place = cell_of(creature.position);
    if (senses.at(place) == Habitat::deadly) {
      if (scene[place - scene.down].is_open()) scene.put(place - scene.down, id::smoke, random);
      return false;
    }
    const Kind& kind = kinds[static_cast<std::size_t>(creature.species)];
    kind.take_turn(creature, senses);
    return creature.distress <= kind.endurance;
  });
}

bool drop(Creature& creature, const Senses& senses) {
  const Scene& scene = senses.scene;
  const bool is_in_liquid = scene[cell_of(creature.position)].phase() == Phase::liquid;
  const int fastest = is_in_liquid ? fastest_sinking : fastest_fall;
  const int gain = static_cast<int>(fall_gain * scene.settings.gravity);
  creature.velocity.y = std::clamp(creature.velocity.y + gain, -fastest, fastest);
  constexpr int steps = fastest_fall / fine_cell;
  for (int step = 0; step < steps; ++step) {
    for (const int axis : {0, 1}) {
      Fine next = creature.position;
      next[axis] += creature.velocity[axis] / steps;
      if (senses.at(cell_of(next)) != Habitat::ground) {
        creature.position = next;
        continue;
      }
      creature.velocity[axis] = 0;
      if (axis == 1) return true;
    }
  }
  return false;
}

}  // namespace pokeable::falling_sand
