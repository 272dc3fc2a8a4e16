// Recognises a cube that cuts have freed on four sides.
#pragma once

#include "kinetic_sand/sim/cutting/level_flood.h"

namespace pokeable::kinetic_sand {

/// Whether such a cube stands beside an incision. Forgets the flood's bodies.
bool has_diced_cube(const SandGrid& grid, LevelFlood& flood, const Incision& incision);

}  // namespace pokeable::kinetic_sand
