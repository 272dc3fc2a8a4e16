// Rubble cannot stand as a sheer wall where a tool's run through it begins or ends.
#pragma once

#include "kinetic_sand/sim/tools/kneader.h"
#include "kinetic_sand/sim/tools/tow.h"

namespace pokeable::kinetic_sand {

/// Whether the top of a column has fallen there.
bool is_rubble(const SandGrid& grid, ColumnId column);

/// Cuts the rubble ahead of `end` back to a slope that rises from the ground just behind it. What comes
/// off is heaped a little further on.
void bank_rubble(Kneader& kneader, const Crossbar& end, float half_width_cm);

}  // namespace pokeable::kinetic_sand
