// Creatures live on the grid rather than in it. They know a material only by its habitat.
#pragma once

#include "falling_sand/sim/creatures/neighbours.h"
#include "falling_sand/sim/scene.h"

namespace pokeable::falling_sand {

bool add_creature(Scene& scene, Species species, Point place, Random& random);
/// Gives each its turn, oldest first, and removes those that die.
void move_creatures(Scene& scene, Neighbours& neighbours);

/// What a creature has to go on in its turn.
struct Senses {
  Scene& scene;
  const Neighbours& neighbours;
  Random& random;

  Habitat at(Point place) const { return scene.material_at(place).habitat; }
};

// A turn of each species. They count up `distress` while the creature is out of its element.
void crawl(Creature& ant, const Senses& senses);
void fly(Creature& bird, const Senses& senses);
void swim(Creature& fish, const Senses& senses);

/// Falls through the air for a tick, and sinks slowly through a liquid. Returns whether it has landed.
bool drop(Creature& creature, const Senses& senses);

}  // namespace pokeable::falling_sand
