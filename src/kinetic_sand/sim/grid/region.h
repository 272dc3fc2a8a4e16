// Sets of cells, kept as a mask per column, and the searches that find them.
#pragma once

#include <vector>

#include "kinetic_sand/sim/grid/sand_grid.h"

namespace pokeable::kinetic_sand {

struct RegionColumn {
  ColumnId column;
  Rows rows;
};

/// No column appears twice.
using Region = std::vector<RegionColumn>;

/// Extends `seeds` up and down through the unbroken runs of `solid` that they lie in.
Rows whole_runs(Rows seeds, Rows solid);

CellBox bounds_of(const Region& region);
int count_cells(const Region& region);
/// The mass in it that has never fallen or been pushed about.
int undisturbed_mass(const SandGrid& grid, const Region& region);

/// A region with constant-time look-up, for building one. Clearing costs only what it holds.
class RegionMap {
 public:
  RegionMap() : rows_(column_count) { columns_.reserve(column_count); }

  void clear();
  void assign(const Region& region);
  void add(ColumnId column, Rows rows);

  [[nodiscard]] Rows rows(ColumnId column) const { return rows_[column]; }
  [[nodiscard]] bool contains(CellId cell) const { return has_row(rows_[column_of(cell)], row_of(cell)); }
  [[nodiscard]] const std::vector<ColumnId>& columns() const { return columns_; }
  [[nodiscard]] Region to_region() const;

 private:
  std::vector<Rows> rows_;
  std::vector<ColumnId> columns_;
};

/// Adds the less-than-half-full cells that round off the region's surface.
void add_fringe(const SandGrid& grid, RegionMap& region);

/// The part-filled cells that touch no solid cell. No surface would show them, so they must not stay.
inline Rows stray_rows(const SandGrid& grid, ColumnId column) {
  return grid.column(column).filled & ~grid.near_solid(column);
}
Mass remove_strays(SandGrid& grid, const CellBox& box, Staleness staleness = Staleness::urgent);

/// Finds the solid cells that no chain of bonds joins to the floor.
class SupportSearch {
 public:
  SupportSearch() : supported_(column_count) {
    pending_.reserve(column_count);
    hollow_.reserve(column_count);
  }

  Region find_unsupported(const SandGrid& grid);
  /// The columns that had sand over a gap, at the last search.
  [[nodiscard]] const std::vector<ColumnId>& hollow_columns() const { return hollow_; }

 private:
  std::vector<Rows> supported_;
  std::vector<ColumnId> pending_;
  std::vector<ColumnId> hollow_;
};

}  // namespace pokeable::kinetic_sand
