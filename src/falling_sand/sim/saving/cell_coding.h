// Compresses the cells, each predicted from those above and before it, and from the world's grain. Any bytes
// in them survive.
#pragma once

#include "falling_sand/sim/saving/material_table.h"
#include "falling_sand/sim/saving/records.h"
#include "falling_sand/sim/state.h"

namespace pokeable::falling_sand::saving {

Buffer encode_cells(const State& state, const MaterialTable& table);

/// Fills the grid of a state that has its size and seed. Returns false if the bytes are too few or too many.
bool decode_cells(BufferView bytes, const MaterialTable& table, State& state);

}  // namespace pokeable::falling_sand::saving
