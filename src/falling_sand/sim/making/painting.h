// What the brush and the other tools write. world.h describes each.
#pragma once

#include "falling_sand/sim/scene.h"

namespace pokeable::falling_sand {

/// The liquids whose place is taken by paint that can move.
enum class Displaces : std::uint8_t { lighter_liquids, any_liquid };

void fill(Scene& scene, MaterialId material, Point corner, Point size, Random& random);
void paint(Scene& scene, MaterialId material, Point from, Point to, int radius, Displaces displaces,
           Random& random);
void flood(Scene& scene, MaterialId material, Point start, Random& random);
void blow(Scene& scene, Point from, Point to, int radius, Random& random);

}  // namespace pokeable::falling_sand
