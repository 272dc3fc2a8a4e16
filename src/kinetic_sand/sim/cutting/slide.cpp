#include "kinetic_sand/sim/cutting/slide.h"

#include <algorithm>

#include "engine/core/noise.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr int lowest_obstacle_row = 5;

bool fits_at(const SandGrid& grid, const RegionMap& region, const glm::vec2& displacement_cm) {
  const int offset = column_offset(displacement_cm);
  return std::ranges::all_of(region.columns(), [&](ColumnId column) {
    if (nearest_tray_wall(column_centre(column) + displacement_cm).clearance_cm < cell_cm) {
      return false;
    }
    const Column& target = grid.column(column + offset);
    const Rows obstacles = (target.solid & rows_from(lowest_obstacle_row)) | target.claimed | target.reserved;
    return (obstacles & ~region.rows(column + offset)) == 0;
  });
}

/// Leaves drag marks where the block stood, and returns the sand that this frees.
Mass scuff(SandGrid& grid, ColumnId column, const glm::vec2& direction) {
  const CellId cell = cell_id(column, bed_rows - 1);
  const glm::vec2 centre_cm = column_centre(column);
  const glm::vec3 drawn_out{glm::dot(centre_cm, direction) / 3.0f,
                            glm::dot(centre_cm, perpendicular(direction)) / 0.45f, 0.0f};
  const float wear = 0.5f + 0.5f * noise(drawn_out, 0);
  Mass kept = grid.mass(cell);
  const Mass freed = take(kept, round_to_int(wear * static_cast<float>(total(kept))));
  grid.set(cell, kept);
  grid.set_loose(column, ~rows_from(bed_rows));
  return freed;
}

}  // namespace

float room_to_slide(const SandGrid& grid, const RegionMap& region, const glm::vec2& direction,
                    float limit_cm) {
  // A single cell is not tried: rounding can put it into the staircase on the other side of the cut.
  int cells = 2;
  while (static_cast<float>(cells) * cell_cm <= limit_cm &&
         fits_at(grid, region, direction * (static_cast<float>(cells) * cell_cm))) {
    ++cells;
  }
  return cells == 2 ? 0.0f : static_cast<float>(cells - 1) * cell_cm;
}

Region slide_region(SandGrid& grid, Packer& packer, const RegionMap& region, int offset, std::uint32_t tick) {
  Region moved = region.to_region();
  if (offset == 0) {
    return moved;
  }
  // Front columns first, so that each one's place has been left by the time it arrives.
  std::ranges::sort(moved, {},
                    [offset](const RegionColumn& part) { return offset > 0 ? -part.column : part.column; });
  CellBox ground = bounds_of(moved);
  Mass spare{0};
  for (RegionColumn& part : moved) {
    const ColumnId target = part.column + offset;
    for_each_row(grid.column(target).filled & rows_from(bed_rows),
                 [&](int row) { spare += grid.remove(cell_id(target, row)); });
    grid.move(part.column, target, part.rows);
    part.column = target;
    ground.include({column_x(target), 0, column_z(target)});
  }
  for (const ColumnId column : region.columns()) {
    if (grid.column(column).solid == ~rows_from(bed_rows)) {
      spare += scuff(grid, column, glm::normalize(column_centre(column + offset) - column_centre(column)));
    }
  }
  // The bed is not quite as deep as its rows, and must be made up where the block now stands.
  for (const auto& [column, rows] : moved) {
    for (int row = 0; row < bed_rows && has_row(rows & grid.column(column).solid, bed_rows); ++row) {
      const CellId cell = cell_id(column, row);
      grid.set(cell, grid.mass(cell) + take(spare, full_cell - grid.fill(cell)));
    }
  }
  spare += remove_strays(grid, ground.grown(2));
  ground.high.y = lowest_obstacle_row;
  for (const auto& [column, rows] : moved) {
    grid.set_moving(column, rows, true);
  }
  packer.pack(grid, ground, spare, tick);
  return moved;
}

}  // namespace pokeable::kinetic_sand
