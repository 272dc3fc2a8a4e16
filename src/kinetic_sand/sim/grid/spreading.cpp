#include "kinetic_sand/sim/grid/spreading.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr float tallest_cm = 8.3f;
/// How far the middle of the tray is stretched along x and z, for sand at the floor and at the loaf's top.
constexpr glm::vec2 floor_stretch{4.4f, 9.0f};
constexpr glm::vec2 top_stretch{0.9f, 1.5f};
constexpr float wander_cm = 0.8f;
/// Where colours meet, a column strays by this share of its distance from the middle, and its top rows take
/// this share of their colours from its neighbours.
constexpr float straying_share = 0.1f;
constexpr float neighbours_share = 0.72f;
constexpr int mingled_rows = 3;

/// Like a sine of so many turns.
glm::vec2 wave(const glm::vec2& turns) {
  const glm::vec2 phase = 2.0f * glm::fract(turns) - 1.0f;
  return 4.0f * phase * (1.0f - glm::abs(phase));
}

/// A point with the flow's wandering undone, as a share of the tray's half size.
glm::vec2 unwandered(const glm::vec2& point_cm, float outflow) {
  const glm::vec2 swapped{point_cm.y, point_cm.x};
  const glm::vec2 wander = wave(swapped / 17.0f + 0.2f) + 0.3f * wave((swapped + 0.6f * point_cm) / 9.7f);
  const glm::vec2 from_walls = 1.0f - glm::abs(point_cm) / tray_half_size_cm;
  return (point_cm - wander * glm::min(4.0f * from_walls, 1.0f) * (wander_cm * outflow)) / tray_half_size_cm;
}

/// Where the sand that ends at an `unwandered` place came from, if it lay at this height.
glm::vec2 source_of(const glm::vec2& share, float height_cm, float outflow) {
  const glm::vec2 stretch =
      1.0f + outflow * (glm::mix(floor_stretch, top_stretch, saturate(height_cm / tallest_cm)) - 1.0f);
  return tray_half_size_cm * share / (stretch - (stretch - 1.0f) * glm::abs(share));
}

struct TrayExtent {
  int columns = 0;
  /// The first row above all of the sand.
  int top = 0;
};

TrayExtent measure_tray(const SandGrid& grid) {
  int columns = 0;
  Rows solid = 0;
  CellBox::whole_grid().for_each_column([&](ColumnId column) {
    columns += is_in_tray(column) ? 1 : 0;
    solid |= grid.column(column).solid;
  });
  return {columns, top_of(solid)};
}

Spread spread_over(const TrayExtent& tray, const Mass& all_sand) {
  const float level_cm =
      static_cast<float>(total(all_sand)) / static_cast<float>(tray.columns) * (cell_cm / full_cell);
  const float top_cm = static_cast<float>(tray.top) * cell_cm;
  return {level_cm, smooth_ramp(level_cm + 1.0f, 0.9f * tallest_cm, top_cm)};
}

}  // namespace

Spread plan_spread(const SandGrid& grid, const Mass& all_sand) {
  return spread_over(measure_tray(grid), all_sand);
}

Spreader::Spreader() : colours_(column_count) {}

void Spreader::trace_colours(const SandGrid& grid, ColumnId column, float outflow, int top_row, int rows) {
  // Layers that run over each other mingle, so each column takes its colours from a little nearer or further.
  const float stray =
      straying_share * outflow * (2.0f * to_unit(hash(static_cast<std::uint32_t>(column))) - 1.0f);
  const glm::vec2 share = unwandered(
      glm::clamp(column_centre(column) * (1.0f + stray), -tray_half_size_cm, tray_half_size_cm), outflow);
  ColumnId source = column;
  int surface_row = top_row;
  for (; surface_row >= 0; --surface_row) {
    source = column_at(source_of(share, (static_cast<float>(surface_row) + 0.5f) * cell_cm, outflow));
    if (grid.is_solid(cell_id(source, surface_row))) break;
  }
  CellMass above{1};
  for (int depth = 0; depth < rows; ++depth) {
    // The top row is only part full, so the one under it shows too.
    const int row = std::max(surface_row, 0) * (rows - std::max(depth - 1, 0)) / rows;
    if (grid.fill(cell_id(source, row)) > 0) above = CellMass(grid.mass(cell_id(source, row)));
    colours_[column][depth] = above;
  }
}

void Spreader::mingle(ColumnId column, float outflow, int rows) {
  // Only the two neighbours that have been traced already can be mixed in, but through them the mixing
  // carries on.
  for (int depth = 0; depth < rows; ++depth) {
    const glm::vec4 around =
        0.5f * (glm::vec4(colours_[column - 1][depth]) + glm::vec4(colours_[column - column_stride][depth]));
    colours_[column][depth] =
        CellMass(glm::mix(glm::vec4(colours_[column][depth]), around, neighbours_share * outflow) + 0.5f);
  }
}

void Spreader::spread(SandGrid& grid, Mass all_sand) {
  const TrayExtent tray = measure_tray(grid);
  const float outflow = spread_over(tray, all_sand).outflow;
  const int column_mass = (total(all_sand) + tray.columns - 1) / tray.columns;
  const int rows = (column_mass + full_cell - 1) / full_cell;
  const int top_row = tray.top - 1;
  CellBox::whole_grid().for_each_column([&](ColumnId column) {
    trace_colours(grid, column, outflow, top_row, std::min(rows, deepest_rows));
    mingle(column, outflow, std::min(rows, mingled_rows));
  });

  // A layer at a time from the top, so that a colour runs out, if at all, at the floor. Rounding up has
  // promised a little too much, which the first columns give back.
  grid.clear();
  int owed = column_mass * tray.columns - total(all_sand);
  for (int depth = 0; depth < rows; ++depth) {
    const int row = rows - 1 - depth;
    CellBox::whole_grid().for_each_column([&](ColumnId column) {
      if (!is_in_tray(column)) return;
      const int fill = std::min(column_mass - row * full_cell, full_cell) - (owed-- > 0 ? 1 : 0);
      const glm::vec4 colours{colours_[column][std::min(depth, deepest_rows - 1)]};
      grid.set(cell_id(column, row), take(all_sand, fill, colours), Staleness::fresh);
      grid.set_shifted(column, row_bit(row));
    });
  }
}

}  // namespace pokeable::kinetic_sand
