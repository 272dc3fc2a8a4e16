// What the brush and the other tools write. world.h describes each.
#pragma once

#include "falling_sand/sim/scene.h"

namespace pokeable::falling_sand {

void fill(Scene& scene, MaterialId material, Point corner, Point size, Random& random);
void paint(Scene& scene, MaterialId material, Point from, Point to, int radius, Random& random);
void flood(Scene& scene, MaterialId material, Point start, Random& random);
void blow(Scene& scene, Point from, Point to, int radius, Random& random);

}  // namespace pokeable::falling_sand
