// Smooth tray: all the sand runs out into one even bed.
//
// The lower a layer lies the further it runs, so each comes to the surface in a ring around the one above.
// The view animates the same flow, mirrored in shaders/spreading.wgsl, and the grid takes its end state in
// one go.
#pragma once

#include <vector>

#include "kinetic_sand/sim/grid/sand_grid.h"

namespace pokeable::kinetic_sand {

struct Spread {
  /// The height of the even bed.
  float level_cm = 0.0f;
  /// From 0, for sand that is already flat, to 1 for a whole loaf.
  float outflow = 0.0f;
};

Spread plan_spread(const SandGrid& grid, const Mass& all_sand);

class Spreader {
 public:
  Spreader();

  /// Refills the grid with `all_sand`, coloured as the sand now in it would lie.
  void spread(SandGrid& grid, Mass all_sand);

 private:
  static constexpr int deepest_rows = 10;

  void trace_colours(const SandGrid& grid, ColumnId column, float outflow, int top_row, int rows);
  void mingle(ColumnId column, float outflow, int rows);

  /// By column, and then by depth from the surface.
  std::vector<std::array<CellMass, deepest_rows>> colours_;
};

}  // namespace pokeable::kinetic_sand
