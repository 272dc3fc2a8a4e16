// Compresses the heat and the wind. Both are smooth, and mostly zero.
#pragma once

#include "falling_sand/sim/saving/records.h"
#include "falling_sand/sim/state.h"

namespace pokeable::falling_sand::saving {

Buffer encode_heat(const Grid& grid);
Buffer encode_wind(const Wind& wind);

// These fill what already has its size. They return false if the bytes are too few or too many.

bool decode_heat(BufferView bytes, Grid& grid);
bool decode_wind(BufferView bytes, Wind& wind);

}  // namespace pokeable::falling_sand::saving
