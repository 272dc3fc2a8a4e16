// Paints a seed's landscape into an empty world: hills of soil over stone, a crag, lakes with sandy beds,
// caves, pockets of lava and oil, grass, trees, clouds and creatures. Its proportions follow the world's
// height.
#pragma once

#include "falling_sand/sim/scene.h"

namespace pokeable::falling_sand {

void paint_landscape(Scene& scene);

}  // namespace pokeable::falling_sand
