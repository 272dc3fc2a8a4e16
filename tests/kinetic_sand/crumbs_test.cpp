// Crumbs on their own, in sand that is laid out for them.
#include "kinetic_sand/sim/rubble/crumbs.h"

#include <gtest/gtest.h>

namespace pokeable::kinetic_sand {
namespace {

TEST(Crumbs, KeepHalfACellFromTheTrayWhenWedgedAgainstIt) {
  SandGrid grid;
  Random random(1);
  // A ragged bank, which slopes down to the left wall.
  CellBox::whole_grid().for_each_column([&](ColumnId column) {
    if (!is_in_tray(column)) return;
    const float from_wall_cm = column_centre(column).x + tray_half_size_cm.x;
    const float top_rows = std::min(random.between(0.5f, 1.5f) + 2.0f * from_wall_cm, 2.5f) / cell_cm;
    for_each_row(rows_between(0, floor_to_int(top_rows)), [&](int row) {
      const int fill = round_to_int(full_cell * saturate(top_rows - static_cast<float>(row)));
      grid.set(cell_id(column, row), mass_of_colour(0, fill));
    });
  });
  Packer packer;
  Crumbs crumbs(grid, packer);
  for (int count = 0; count < 2000; ++count) {
    Mass stock = mass_of_colour(0, 8);
    const glm::vec3 start_cm{0.3f - tray_half_size_cm.x, random.between(3.0f, 6.0f),
                             random.between(-9.0f, 9.0f)};
    ASSERT_EQ(crumbs.shed(stock, 0, 8, {start_cm, glm::vec3(0.0f), start_cm}), 8);
  }

  const SphereGrid no_clumps(1);
  for (std::uint32_t tick = 1; tick < 4 * ticks_per_second; ++tick) {
    crumbs.step(no_clumps, tick);
    for (const Crumb& crumb : crumbs.all()) {
      const float gap_cm = nearest_tray_wall(plan(crumb.position_cm)).clearance_cm - crumb.radius_cm;
      ASSERT_GT(gap_cm, 0.49f * cell_cm) << tick;
    }
  }
}

}  // namespace
}  // namespace pokeable::kinetic_sand
