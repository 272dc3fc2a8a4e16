// A wall of real water. Its face raises water and its tail takes as much up again, so what is left when it
// breaks is the wave itself and no more. It follows the lie of the land, and breaks on anything taller than
// it is.
#pragma once

#include "falling_sand/sim/scene.h"

namespace pokeable::falling_sand {

/// A wave stops counting the water that it has raised here, so that the count cannot overflow.
inline constexpr int most_tsunami_loan = 1 << 30;

void call_tsunami(Scene& scene, Point place);
void roll_tsunamis(Scene& scene);

}  // namespace pokeable::falling_sand
