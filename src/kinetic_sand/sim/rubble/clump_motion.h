// What happens to one free clump in a step, once its contacts are settled.
#pragma once

#include "kinetic_sand/sim/rubble/clump.h"

namespace pokeable::kinetic_sand {

/// A jolt above this is a landing.
constexpr float landing_jolt_cm_s = 7.0f + gravity_cm_s2 * (rubble_step_s - tick_s);

/// Moves it, with the drag of soft contact, and times how long it has been still.
void advance(Clump& clump);

/// Wears it round as it comes apart from its neighbours, flattens it where it is struck, and lets it sag for
/// a moment after it lands.
void soften(Clump& clump);

/// Whether it has finished moving and sagging, and can rejoin the grid.
bool has_settled(const Clump& clump);

}  // namespace pokeable::kinetic_sand
