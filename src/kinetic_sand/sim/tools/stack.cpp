#include "kinetic_sand/sim/tools/stack.h"

#include "kinetic_sand/sim/grid/probes.h"

namespace pokeable::kinetic_sand {

Stack::Stack(const SandGrid& grid, ColumnId column)
    : grid_(grid), column_(column), old_top_(top_of(grid.column(column).solid)) {
  for (int row = 0; row < cells_y; ++row) {
    fills_[row] = static_cast<std::uint8_t>(grid.fill(cell_id(column, row)));
  }
}

glm::vec4 Stack::old_colours(int row) const {
  // A gap has the colours of the sand under it.
  const int filled_row = top_of(grid_.column(column_).filled & ~rows_from(row + 1)) - 1;
  if (filled_row < 0) return glm::vec4(1.0f / colour_count);
  const CellId cell = cell_id(column_, filled_row);
  return glm::vec4(grid_.mass(cell)) / static_cast<float>(grid_.fill(cell));
}

glm::vec4 Stack::old_colours_at(float height_cells) const {
  const float middle = std::clamp(height_cells - 0.5f, 0.0f, static_cast<float>(old_top_));
  const int row = static_cast<int>(middle);
  return glm::mix(old_colours(row), old_colours(row + 1), middle - static_cast<float>(row));
}

void Stack::set_fill(int row, int fill) {
  if (fill == fills_[row]) return;
  if (!has_row(changed_, row)) set_colours(row, old_colours(row));
  fills_[row] = static_cast<std::uint8_t>(fill);
}

void Stack::set_colours(int row, const glm::vec4& colours) {
  colours_[row] = colours / std::max(colours.x + colours.y + colours.z + colours.w, 1e-6f);
  changed_ |= row_bit(row);
}

void Stack::cut_down(const Level& level) {
  for (int row = top_of(grid_.column(column_).filled | changed_) - 1; row >= 0; --row) {
    const int allowed = std::max(level.fill_at(row), Level{thinnest_cover_cm}.fill_at(row));
    if (allowed == full_cell) break;
    set_fill(row, std::min<int>(fills_[row], allowed));
  }
}

void Stack::build_up(const Level& level) {
  constexpr int rounded_rows = 4;
  // The sliver on a wall's side can be solid where the wall bulges, but that is no top to build on.
  if (top_of(grid_.column(column_).filled) > old_top_ + rounded_rows) return;
  const int body_row = old_top_ - rounded_rows;
  const bool is_wall = body_row > 2 * bed_rows && fills_[body_row] >= half_cell;
  const int breadth = is_wall ? fills_[body_row] : full_cell;
  for (int row = std::max(body_row + 1, 0); row < level.top(); ++row) {
    set_fill(row, std::max<int>(fills_[row], level.fill_at(row) * breadth / full_cell));
  }
}

void Stack::refit_layers(int from_row) {
  if (changed_ == 0) return;
  int before = 0;
  int after = 0;
  for (int row = from_row; row < cells_y; ++row) {
    before += grid_.fill(cell_id(column_, row));
    after += fills_[row];
  }
  if (before == 0 || after == 0) return;
  const float scale = static_cast<float>(before) / static_cast<float>(after);
  for (int row = from_row; row < cells_y; ++row) {
    const float above = static_cast<float>(row - from_row) + 0.5f;
    if (fills_[row] > 0) take_colours_from(row, static_cast<float>(from_row) + above * scale);
  }
}

void Stack::take_colours_from(int row, float height_cells) {
  // Most of a layer is the same all through, and need not be touched.
  const int source = std::clamp(floor_to_int(height_cells - 0.5f), 0, highest_row);
  const Mass own = grid_.mass(cell_id(column_, row));
  const bool is_same =
      own == grid_.mass(cell_id(column_, source)) && own == grid_.mass(cell_id(column_, source + 1));
  if (!is_same || has_row(changed_, row)) set_colours(row, old_colours_at(height_cells));
}

void Stack::borrow(int colour, int below_row) {
  for (int row = below_row - 1; row >= bed_rows; --row) {
    if (grid_.mass(cell_id(column_, row))[colour] < half_cell) continue;
    if (!has_row(changed_, row)) set_colours(row, old_colours(row));
    return;
  }
}

float packed_depth_cm(const SandGrid& grid, ColumnId column) {
  int mass = 0;
  for (int row = 0; row < cells_y; ++row) {
    mass += grid.fill(cell_id(column, row));
  }
  return static_cast<float>(mass) * (cell_cm / full_cell);
}

}  // namespace pokeable::kinetic_sand
