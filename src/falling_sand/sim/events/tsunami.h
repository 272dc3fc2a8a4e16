// A wall of real water. Its face raises water and its tail takes as much up again, so what is left when it
// breaks is the wave itself and no more. It follows the lie of the land, and breaks on anything taller than
// it is.
#pragma once

#include "falling_sand/sim/scene.h"

namespace pokeable::falling_sand {

void call_tsunami(Scene& scene, Point place);
void roll_tsunamis(Scene& scene);

}  // namespace pokeable::falling_sand
