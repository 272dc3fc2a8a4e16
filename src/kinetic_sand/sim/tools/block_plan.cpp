#include "kinetic_sand/sim/tools/block_plan.h"

#include <array>

#include "kinetic_sand/sim/grid/probes.h"
#include "kinetic_sand/sim/tools/stack.h"

namespace pokeable::kinetic_sand {
namespace {

/// Bumps lower than this belong to the bed.
constexpr float lowest_heap_cm = 0.5f;
constexpr float smallest_block_cm3 = 150.0f;

/// The height below which a quarter of the tray lies.
float floor_height_cm(const SandGrid& grid) {
  std::array<int, cells_y + 1> counts{};
  std::array<float, cells_y + 1> sums_cm{};
  CellBox::whole_grid().for_each_column([&](ColumnId column) {
    const int top = top_of(grid.column(column).solid);
    ++counts[top];
    sums_cm[top] += surface_height(grid, column);
  });
  int top = 0;
  for (int below = counts[0]; below < cells_x * cells_z / 4;) {
    below += counts[++top];
  }
  return sums_cm[top] / static_cast<float>(counts[top]);
}

}  // namespace

BlockPlan plan_block(const SandGrid& grid) {
  const float floor_cm = floor_height_cm(grid);
  double depth_sum = 0.0;
  double depth_squares = 0.0;
  glm::dvec2 moments{0.0};
  glm::dvec2 second_moments{0.0};
  CellBox::whole_grid().for_each_column([&](ColumnId column) {
    const double depth_cm = packed_depth_cm(grid, column) - floor_cm;
    if (depth_cm < lowest_heap_cm) return;
    const glm::dvec2 place_cm = column_centre(column);
    depth_sum += depth_cm;
    depth_squares += depth_cm * depth_cm;
    moments += depth_cm * place_cm;
    second_moments += depth_cm * place_cm * place_cm;
  });
  const double volume_cm3 = depth_sum * square(cell_cm);
  if (volume_cm3 < smallest_block_cm3) return {.half_size_cm = tray_half_size_cm, .floor_cm = floor_cm};

  // Tall sand counts for more than its area, so the block is taller and smaller than the scattered whole.
  const double depth_cm = depth_squares / depth_sum;
  const glm::dvec2 centre_cm = moments / depth_sum;
  const glm::dvec2 spread_cm = glm::sqrt(second_moments / depth_sum - centre_cm * centre_cm + 0.01);
  const glm::dvec2 half_size_cm =
      spread_cm * std::sqrt(volume_cm3 / depth_cm / (4.0 * spread_cm.x * spread_cm.y));
  return {centre_cm, half_size_cm, floor_cm + static_cast<float>(depth_cm), floor_cm};
}

}  // namespace pokeable::kinetic_sand
