// A meteor is one cell of debris that coasts in a straight line, trails fire, and bursts into fire and lava.
#pragma once

#include "falling_sand/sim/scene.h"

namespace pokeable::falling_sand {

/// Sends one from the top of the world to the ground in `target`'s column, at a slant if it can.
void call_meteor(Scene& scene, Point target, Random& random);

/// For a meteor that has been written into the grid: it sets off downwards.
void launch_meteor(Scene& scene, Point place, Random& random);
void trail_fire(Scene& scene, Point place, Random& random);
void burst(Scene& scene, Point place, Random& random);

}  // namespace pokeable::falling_sand
