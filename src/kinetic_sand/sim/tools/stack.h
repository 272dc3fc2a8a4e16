// One column of the grid as a tool wants it to be: how full each cell is, and of which colours. Shape and
// colour are planned apart, and the Kneader then makes the column as like the plan as the ledger allows.
#pragma once

#include <array>

#include "kinetic_sand/sim/grid/sand_grid.h"

namespace pokeable::kinetic_sand {

/// A surface over a column.
struct Level {
  float height_cm;
  /// Rise over run. A steep surface passes through several of the column's cells.
  float slope = 0.0f;

  /// How full a cell is that is cut off by this surface.
  [[nodiscard]] int fill_at(int row) const {
    const float above_middle = height_cm / cell_cm - (static_cast<float>(row) + 0.5f);
    return round_to_int(full_cell * saturate(0.5f + above_middle / std::max(slope, 1.0f)));
  }
  /// The first row that it leaves empty.
  [[nodiscard]] int top() const {
    return std::min(row_at(height_cm + 0.5f * slope * cell_cm) + 1, highest_row);
  }
};

/// Tools leave at least this much sand over the floor.
constexpr float thinnest_cover_cm = 0.6f * cell_cm;

class Stack {
 public:
  Stack(const SandGrid& grid, ColumnId column);

  /// Takes off everything above a level.
  void cut_down(const Level& level);
  /// Adds sand up to a level, in the colours of the old top. A column at the edge of a wall stays as narrow.
  void build_up(const Level& level);
  void set_fill(int row, int fill);
  void set_colours(int row, const glm::vec4& colours);
  /// Gives a row the colours that the column has in the grid at a height, in cells.
  void take_colours_from(int row, float height_cells);
  /// Opens to change the highest cell below a row that is mostly of one colour, so that the Kneader can bring
  /// that colour up from it.
  void borrow(int colour, int below_row);
  /// Squeezes or stretches the layers that lay above `from_row`, so that all of them fit the new height.
  void refit_layers(int from_row);

  /// The colours planned for a row, or those that it has.
  [[nodiscard]] glm::vec4 present_colours(int row) const {
    return has_row(changed_, row) ? colours_[row] : old_colours(row);
  }
  /// Above the column, these are the colours of its top.
  [[nodiscard]] glm::vec4 old_colours_at(float height_cells) const;
  [[nodiscard]] ColumnId column() const { return column_; }
  [[nodiscard]] int fill(int row) const { return fills_[row]; }
  [[nodiscard]] const glm::vec4& colours(int row) const { return colours_[row]; }
  /// The rows whose fill or colours have been planned anew.
  [[nodiscard]] Rows changed() const { return changed_; }

 private:
  [[nodiscard]] glm::vec4 old_colours(int row) const;

  const SandGrid& grid_;
  ColumnId column_;
  int old_top_;
  Rows changed_ = 0;
  std::array<std::uint8_t, cells_y> fills_;
  /// Set only in the changed rows.
  std::array<glm::vec4, cells_y> colours_;
};

/// How deep a column's sand would be with no gaps in it.
float packed_depth_cm(const SandGrid& grid, ColumnId column);

}  // namespace pokeable::kinetic_sand
