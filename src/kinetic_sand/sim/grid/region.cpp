#include "kinetic_sand/sim/grid/region.h"

namespace pokeable::kinetic_sand {

Rows whole_runs(Rows seeds, Rows solid) {
  Rows upward = solid;
  Rows downward = solid;
  for (unsigned distance = 1; distance < cells_y; distance *= 2) {
    seeds |= (upward & (seeds << distance)) | (downward & (seeds >> distance));
    upward &= upward << distance;
    downward &= downward >> distance;
  }
  return seeds;
}

CellBox bounds_of(const Region& region) {
  CellBox box;
  for (const auto& [column, rows] : region) {
    box.include({column_x(column), std::countr_zero(rows), column_z(column)});
    box.include({column_x(column), top_of(rows) - 1, column_z(column)});
  }
  return box;
}

int count_cells(const Region& region) {
  int cells = 0;
  for (const RegionColumn& part : region) {
    cells += std::popcount(part.rows);
  }
  return cells;
}

int undisturbed_mass(const SandGrid& grid, const Region& region) {
  int mass = 0;
  for (const RegionColumn& part : region) {
    for_each_row(part.rows & ~grid.column(part.column).shifted, [&](int row) {
      const CellId cell = cell_id(part.column, row);
      mass += grid.landed_tick(cell) == 0 ? grid.fill(cell) : 0;
    });
  }
  return mass;
}

void RegionMap::clear() {
  for (const ColumnId column : columns_) {
    rows_[column] = 0;
  }
  columns_.clear();
}

void RegionMap::assign(const Region& region) {
  clear();
  for (const auto& [column, rows] : region) {
    add(column, rows);
  }
}

void RegionMap::add(ColumnId column, Rows rows) {
  if (rows_[column] == 0 && rows != 0) {
    columns_.push_back(column);
  }
  rows_[column] |= rows;
}

Region RegionMap::to_region() const {
  Region region;
  region.reserve(columns_.size());
  for (const ColumnId column : columns_) {
    region.push_back({column, rows_[column]});
  }
  return region;
}

void add_fringe(const SandGrid& grid, RegionMap& region) {
  const auto add_partial = [&](ColumnId id, Rows rows) {
    const Column& column = grid.column(id);
    region.add(id, rows & column.filled & ~column.solid & ~column.claimed & rows_from(bed_rows));
  };
  const std::size_t solid_columns = region.columns().size();
  for (std::size_t index = 0; index < solid_columns; ++index) {
    const ColumnId column = region.columns()[index];
    const Rows solid = region.rows(column) & grid.column(column).solid;
    add_partial(column, (solid << 1U) | (solid >> 1U));
    for (int side = 0; side < side_count; ++side) {
      add_partial(column + side_step[side], solid & ~grid.severed(column, side));
    }
  }
}

Mass remove_strays(SandGrid& grid, const CellBox& box, Staleness staleness) {
  Mass removed{0};
  box.for_each_column([&](ColumnId column) {
    for_each_row(stray_rows(grid, column) & box.rows(),
                 [&](int row) { removed += grid.remove(cell_id(column, row), staleness); });
  });
  return removed;
}

Region SupportSearch::find_unsupported(const SandGrid& grid) {
  // Most sand stands straight on the floor. Only overhangs have to find support sideways.
  pending_.clear();
  CellBox::whole_grid().for_each_column([&](ColumnId column) {
    const Rows solid = grid.column(column).solid;
    supported_[column] = solid & ~(solid + 1);
    if (supported_[column] != solid) {
      pending_.push_back(column);
    }
  });
  hollow_ = pending_;
  for (bool progressed = true; progressed;) {
    progressed = false;
    for (const ColumnId column : pending_) {
      Rows reached = supported_[column];
      for (int side = 0; side < side_count; ++side) {
        reached |= supported_[column + side_step[side]] & grid.bonded(column, side);
      }
      if (reached != supported_[column]) {
        supported_[column] = whole_runs(reached, grid.column(column).solid);
        progressed = true;
      }
    }
    std::erase_if(pending_, [&](ColumnId column) { return supported_[column] == grid.column(column).solid; });
  }

  Region unsupported;
  for (const ColumnId column : pending_) {
    const Rows rows = grid.column(column).solid & ~supported_[column] & ~grid.column(column).claimed;
    if (rows != 0) {
      unsupported.push_back({column, rows});
    }
  }
  return unsupported;
}

}  // namespace pokeable::kinetic_sand
