// A plant's roots: thin threads of plant, which take the place of the earth under it.
#pragma once

#include "falling_sand/sim/scene.h"

namespace pokeable::falling_sand {

/// What plants and grass root in.
bool is_earth(MaterialId material);

/// Grows a cell of root under a cell of plant, if there is earth there and no other root is near.
void extend_root(Scene& scene, Point place, Random& random);

}  // namespace pokeable::falling_sand
