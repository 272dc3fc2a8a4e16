// Which overhangs stand, in a loaf whose front has been hollowed out.
#include <gtest/gtest.h>

#include "tests/kinetic_sand/worked_tray.h"

namespace pokeable::kinetic_sand {
namespace {

class Overhang : public testing::Test {
 protected:
  /// Leaves a shelf along the whole front of the loaf. No tool makes one so regular, hence the cast.
  void undercut(float reach_cm, float thickness_cm) {
    auto& grid = const_cast<SandGrid&>(tray.world.grid());
    const Rows hollow = rows_between(row_at(2.0f), row_at(loaf_top_cm - thickness_cm));
    CellBox::whole_grid().for_each_column([&](ColumnId column) {
      if (column_centre(column).y < loaf_half_size_cm.y - reach_cm) return;
      for_each_row(grid.column(column).filled & hollow, [&](int row) { grid.remove(cell_id(column, row)); });
    });
    tray.fresh_mass = mass_by_colour(tray.world);
  }

  bool stands_at(float from_front_cm) {
    return tray.height({0.0f, loaf_half_size_cm.y - from_front_cm}) > 0.9f * loaf_top_cm;
  }

  WorkedTray tray;
};

TEST_F(Overhang, ThinOneBreaksOffWithinTheHoldOfAFace) {
  undercut(3.0f, 0.7f);
  EXPECT_LT(tray.player.wait_until([&] { return tray.world.rubble().count(ClumpState::free) > 0; }), 0.6f);
  ASSERT_TRUE(tray.player.run_until_asleep());
  EXPECT_FALSE(stands_at(0.5f));
  EXPECT_TRUE(stands_at(3.5f));
  EXPECT_TRUE(tray.has_all_its_sand());
}

TEST_F(Overhang, ThickOneStands) {
  undercut(2.0f, 4.0f);
  tray.player.wait(5.0f);
  EXPECT_TRUE(stands_at(0.5f));
}

}  // namespace
}  // namespace pokeable::kinetic_sand
