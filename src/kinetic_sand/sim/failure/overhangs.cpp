#include "kinetic_sand/sim/failure/overhangs.h"

#include <bit>

#include "engine/core/maths.h"

namespace pokeable::kinetic_sand {
namespace {

/// How far a shelf that is 1 cm thick may jut out.
constexpr float unit_reach_cm = 1.5f;
/// Over a narrower gap, sand is as good as resting on what is under it.
constexpr int least_gap_rows = 2;

/// The unbroken runs of `rows` that pass a test, which is given each one's lowest row and its thickness.
template <typename Test>
Rows runs_where(Rows rows, Test passes) {
  Rows passed = 0;
  while (rows != 0) {
    const int lowest = std::countr_zero(rows);
    const int thickness = std::countr_one(rows >> lowest);
    const Rows run = rows_between(lowest, lowest + thickness);
    if (passes(lowest, thickness)) passed |= run;
    rows &= ~run;
  }
  return passed;
}

Rows hanging_rows(const SandGrid& grid, ColumnId id) {
  const Column& column = grid.column(id);
  if ((column.claimed | column.moving) != 0) return 0;
  return runs_where(column.solid, [&](int lowest, int /*thickness*/) {
    const int gap_rows = lowest - top_of(column.solid & ~rows_from(lowest));
    return gap_rows >= least_gap_rows && grid.landed_tick(cell_id(id, lowest)) == 0;
  });
}

}  // namespace

Rows OverhangSearch::held_from_beside(const SandGrid& grid, ColumnId column) const {
  Rows held = 0;
  for (int side = 0; side < side_count; ++side) {
    held |= grid.bonded(column, side) & ~hanging_.rows(column + side_step[side]);
  }
  return whole_runs(held, grid.column(column).solid);
}

Region OverhangSearch::find_failing(const SandGrid& grid, std::span<const ColumnId> columns) {
  Region hanging;
  for (const ColumnId column : columns) {
    if (const Rows rows = hanging_rows(grid, column); rows != 0) hanging.push_back({column, rows});
  }
  // Support spreads out from the standing sand, a ring of columns at a time.
  for (int ring = 1, gains = 1; gains > 0; ++ring) {
    const float least_thickness_cm = square(static_cast<float>(ring) * cell_cm / unit_reach_cm);
    const auto is_thick_enough = [&](int /*lowest*/, int thickness) {
      return static_cast<float>(thickness) * cell_cm >= least_thickness_cm;
    };
    hanging_.assign(hanging);
    gains = 0;
    for (RegionColumn& part : hanging) {
      const Rows standing = runs_where(part.rows & held_from_beside(grid, part.column), is_thick_enough);
      part.rows &= ~standing;
      gains += standing != 0 ? 1 : 0;
    }
    std::erase_if(hanging, [](const RegionColumn& part) { return part.rows == 0; });
  }
  return hanging;
}

}  // namespace pokeable::kinetic_sand
