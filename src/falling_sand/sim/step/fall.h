// The fall pass. Each column is walked from its floor upwards, and no column reads another.
//
// A cell over air speeds up, and changes places with the furthest air that its speed reaches. To a swift
// cell, gas is as air. A swift cell, or a clump, plunges through a much lighter liquid in the same way, and
// slows as it goes. Otherwise a cell over a lighter liquid or a gas may change places with it, on every other
// row, so that what is displaced rises only one cell. Any other cell slows to the speed of the one below.
#pragma once

#include <span>

#include "falling_sand/sim/scene.h"

namespace pokeable::falling_sand {

/// One cell's turn.
void fall_cell(Scene& scene, Point place);

/// A tile of a row, and what a visit to it found.
struct FallingTile {
  int across = 0;
  bool has_changed = false;
  /// Something may happen in a later tick, even if nothing changes.
  bool is_restless = false;
};

/// The turns of all the cells of those tiles, sixteen at a time. It goes row by row, which a cache can
/// foresee.
void fall_tiles(Scene& scene, int tile_row, std::span<FallingTile> tiles);

}  // namespace pokeable::falling_sand
