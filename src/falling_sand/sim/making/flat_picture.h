// A world as a picture that needs no GPU: a pixel for each cell, in its material's colour, with no light.
#pragma once

#include <cstdint>
#include <vector>

#include "falling_sand/sim/materials/materials.h"
#include "falling_sand/sim/state.h"

namespace pokeable::falling_sand {

/// Opaque RGBA, in rows from the top. Debris shows, and each creature is one pixel.
std::vector<std::uint8_t> flat_picture(const State& state, const Materials& materials);

}  // namespace pokeable::falling_sand
