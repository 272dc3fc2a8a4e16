// How the tray is divided into cells. The 64 cells of a column fit one word, so questions about a whole
// column (which cells are solid, cut or claimed) are single bit operations.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/core/lanes.h"
#include "engine/core/maths.h"
#include "kinetic_sand/sim/units.h"

namespace pokeable::kinetic_sand {

// The whole toy is compiled a second time with the coarse grid, which phones use. See CMakeLists.txt.
#ifdef POKEABLE_COARSE_SAND
constexpr int cells_per_cm = 3;
#else
constexpr int cells_per_cm = 4;
#endif

constexpr float cell_cm = 1.0f / cells_per_cm;
constexpr int cells_x = 40 * cells_per_cm;
constexpr int cells_y = 64;
constexpr int cells_z = 30 * cells_per_cm;

/// How many of this grid's cells, or units of mass, take the room of so many on the fine grid.
constexpr int from_fine_grid(int count) {
  return count * cells_per_cm * cells_per_cm * cells_per_cm / (4 * 4 * 4);
}

/// The coarse grid is for slow machines, so it also does some work less often or less finely.
constexpr int fine_or_coarse(int fine, int coarse) {
  return cells_per_cm == 4 ? fine : coarse;
}

/// The top row stays empty, so that every surface closes inside the grid.
constexpr int highest_row = cells_y - 2;
/// The rows that the loose bed fills. Slabs slide on them and never take them.
constexpr int bed_rows = 2;

/// Empty columns surround the tray, so that looking at a neighbour needs no bounds check.
constexpr int margin_columns = 4;
constexpr int column_stride = cells_x + 2 * margin_columns;
constexpr int column_count = column_stride * (cells_z + 2 * margin_columns);
constexpr int cell_count = column_count * cells_y;

using ColumnId = int;
using CellId = int;
/// A set of a column's cells, with the floor in bit 0.
using Rows = std::uint64_t;

constexpr ColumnId column_id(int x, int z) {
  return (z + margin_columns) * column_stride + x + margin_columns;
}
constexpr int column_x(ColumnId column) {
  return column % column_stride - margin_columns;
}
constexpr int column_z(ColumnId column) {
  return column / column_stride - margin_columns;
}
constexpr CellId cell_id(ColumnId column, int row) {
  return column * cells_y + row;
}
constexpr ColumnId column_of(CellId cell) {
  return cell >> 6;
}
constexpr int row_of(CellId cell) {
  return cell & (cells_y - 1);
}

constexpr Rows row_bit(int row) {
  return Rows{1} << row;
}
constexpr bool has_row(Rows rows, int row) {
  return ((rows >> row) & 1U) != 0;
}
constexpr Rows rows_from(int row) {
  return row >= cells_y ? 0 : ~Rows{0} << std::max(row, 0);
}
/// Both ends are included.
constexpr Rows rows_between(int low, int high) {
  return rows_from(low) & ~rows_from(high + 1);
}
/// The number of the first empty row above them all.
constexpr int top_of(Rows rows) {
  return cells_y - std::countl_zero(rows);
}

template <typename Visit>
void for_each_row(Rows rows, Visit visit) {
  for (; rows != 0; rows &= rows - 1) {
    visit(std::countr_zero(rows));
  }
}

/// A cell's links, in the order +x, -x, +z, -z, +y, -y. The first four are its sides, which a knife can cut.
constexpr int side_count = 4;
constexpr int link_count = 6;
constexpr int link_up = 4;
constexpr int link_down = 5;
constexpr std::array<int, side_count> side_step{1, -1, column_stride, -column_stride};
constexpr std::array<glm::vec2, side_count> side_directions{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
constexpr std::array<int, link_count> link_step{
    cells_y, -cells_y, column_stride* cells_y, -column_stride* cells_y, 1, -1};
constexpr int opposite(int link) {
  return link ^ 1;
}

/// A position measured in cells, with cell (0, 0, 0) spanning 0 to 1.
inline glm::vec3 to_cells(const glm::vec3& point_cm) {
  return (point_cm + at_height(tray_half_size_cm, 0.0f)) / cell_cm;
}
inline Lanes to_cells(Lanes point_cm) {
  return (point_cm + to_lanes(at_height(tray_half_size_cm, 0.0f))) / cell_cm;
}
inline glm::vec3 to_cm(const glm::vec3& cells) {
  return cells * cell_cm - at_height(tray_half_size_cm, 0.0f);
}

inline glm::ivec3 coordinates_of(CellId cell) {
  return {column_x(column_of(cell)), row_of(cell), column_z(column_of(cell))};
}
inline glm::vec3 cell_centre(CellId cell) {
  return to_cm(glm::vec3(coordinates_of(cell)) + 0.5f);
}
inline glm::vec2 column_centre(ColumnId column) {
  return plan(cell_centre(cell_id(column, 0)));
}

/// A point outside the tray gives an empty column of the margin.
inline ColumnId column_at(const glm::vec2& point_cm) {
  const glm::vec2 cells = (point_cm + tray_half_size_cm) / cell_cm;
  return column_id(floor_to_int(std::clamp(cells.x, -1.0f, float{cells_x})),
                   floor_to_int(std::clamp(cells.y, -1.0f, float{cells_z})));
}
inline int row_at(float height_cm) {
  return floor_to_int(std::clamp(height_cm / cell_cm, 0.0f, float{cells_y - 1}));
}
inline CellId cell_at(const glm::vec3& point_cm) {
  return cell_id(column_at(plan(point_cm)), row_at(point_cm.y));
}

/// The nearest whole number of columns to a displacement, as the difference it makes to a ColumnId.
inline int column_offset(const glm::vec2& displacement_cm) {
  return round_to_int(displacement_cm.x / cell_cm) +
         round_to_int(displacement_cm.y / cell_cm) * column_stride;
}

inline bool is_in_tray(ColumnId column) {
  return nearest_tray_wall(column_centre(column)).clearance_cm > 0.0f;
}

/// A box of cells with both corners included.
struct CellBox {
  glm::ivec3 low{cells_x, cells_y, cells_z};
  glm::ivec3 high{-1};

  static CellBox whole_grid() { return {{0, 0, 0}, {cells_x - 1, highest_row, cells_z - 1}}; }

  /// Every row of the columns within `reach_cm` of a point each way.
  static CellBox around(const glm::vec2& centre_cm, const glm::vec2& reach_cm) {
    const glm::ivec3 low = coordinates_of(cell_id(column_at(centre_cm - reach_cm), 0));
    return CellBox{low, coordinates_of(cell_id(column_at(centre_cm + reach_cm), highest_row))}.grown(0);
  }

  void include(const glm::ivec3& cell) {
    low = glm::min(low, cell);
    high = glm::max(high, cell);
  }
  /// Larger by `cells` all round, as far as the grid allows.
  [[nodiscard]] CellBox grown(int cells) const {
    return {glm::max(low - cells, whole_grid().low), glm::min(high + cells, whole_grid().high)};
  }
  [[nodiscard]] Rows rows() const { return rows_between(low.y, high.y); }
  [[nodiscard]] bool contains_column(ColumnId column) const {
    const int x = column_x(column);
    const int z = column_z(column);
    return x >= low.x && x <= high.x && z >= low.z && z <= high.z;
  }

  template <typename Visit>
  void for_each_column(Visit visit) const {
    for (int z = low.z; z <= high.z; ++z) {
      for (int x = low.x; x <= high.x; ++x) {
        visit(column_id(x, z));
      }
    }
  }
};

}  // namespace pokeable::kinetic_sand
