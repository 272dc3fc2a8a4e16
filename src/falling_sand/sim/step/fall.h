// The fall pass. Each column is walked from its floor upwards, and no column reads another.
//
// A cell over air speeds up, and drops to the furthest air that its speed reaches. A cell over a lighter liquid or
// a gas may change places with it, on every other row, so that what is displaced rises only one cell. Any other
// cell slows to the speed of the one below.
#pragma once

#include "falling_sand/sim/scene.h"

namespace pokeable::falling_sand {

/// One cell's turn.
void fall_cell(Scene& scene, Point place);

/// What a visit to a tile found.
struct Outcome {
  bool has_changed = false;
  /// Something may happen in a later tick, even if nothing changes.
  bool is_restless = false;
};

/// The turns of all the cells of a tile, sixteen at a time.
Outcome fall_tile(Scene& scene, Point tile);

}  // namespace pokeable::falling_sand
