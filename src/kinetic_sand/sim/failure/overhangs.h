// Finds the sand that juts out too far for its thickness.
//
// The bending stress at a shelf's root goes as the square of its reach over its thickness, so the reach that
// it can bear goes as the root of its thickness. Fallen sand lies as it came to rest, and is never an
// overhang.
#pragma once

#include <span>

#include "kinetic_sand/sim/grid/region.h"

namespace pokeable::kinetic_sand {

class OverhangSearch {
 public:
  /// Looks only at these columns, which are those that have sand over a gap.
  Region find_failing(const SandGrid& grid, std::span<const ColumnId> columns);

 private:
  /// The rows of a column that are bonded to sand which is known to stand.
  [[nodiscard]] Rows held_from_beside(const SandGrid& grid, ColumnId column) const;

  /// What is not yet known to stand, after the last ring of columns.
  RegionMap hanging_;
};

}  // namespace pokeable::kinetic_sand
