// What the molds turn out and press in, and how a shape ages.
#include <gtest/gtest.h>

#include "tests/kinetic_sand/worked_tray.h"

namespace pokeable::kinetic_sand {
namespace {

class EachMold : public testing::TestWithParam<MoldShape> {
 protected:
  /// The area in which the sand is on the wrong side of a level, leaving out the cells along the outline.
  float misfit_cm2(const OutlineDistance& distance_cm, float level_cm, bool is_raised) {
    return tray.area_where([&](ColumnId column) {
      const glm::vec2 place_cm = column_centre(column);
      if (glm::length(place_cm) > 4.0f || std::abs(distance_cm(place_cm)) < 0.5f * cell_cm) return false;
      return (tray.height(place_cm) > level_cm) != ((distance_cm(place_cm) < 0.0f) == is_raised);
    });
  }

  WorkedTray tray;
  const MoldForm& form = form_of(GetParam());
};

TEST_P(EachMold, TapTurnsOutItsShapeInTheLocalLayersFromTheSandAround) {
  tray.player.mold(GetParam(), {0.0f, 0.0f});
  EXPECT_EQ(misfit_cm2([&](const glm::vec2& place_cm) { return form.at(place_cm).distance_cm; },
                       loaf_top_cm + 1.2f, true),
            0.0f);
  const float middle_cm = form.at({0.1f, 0.1f}).height_cm;
  EXPECT_NEAR(tray.height({0.1f, 0.1f}), loaf_top_cm + middle_cm, 0.2f);
  glm::vec2 wall_cm{0.1f};
  while (form.at(wall_cm).distance_cm < -0.4f) {
    wall_cm.x += 0.1f;
  }
  EXPECT_EQ(tray.colour_at(at_height(wall_cm, loaf_top_cm + 0.2f)), pink);
  EXPECT_EQ(tray.top_colour({0.1f, 0.1f}), yellow);
  EXPECT_LT(tray.height({form.reach_cm + 0.5f, 0.0f}), loaf_top_cm - 0.2f) << "the dip";
  EXPECT_TRUE(tray.has_all_its_sand());
}

TEST_P(EachMold, HasWallsThatLieOnItsOutline) {
  tray.player.mold(GetParam(), {0.0f, 0.0f});
  tray.world.update_surface(true);
  int on_outline = 0;
  int astray = 0;
  for (const Mesh& mesh : tray.world.surface().meshes()) {
    for (const SurfaceVertex& vertex : tray.world.surface().pool().vertices(mesh)) {
      if (std::abs(vertex.position_cm.y - loaf_top_cm - 1.0f) > 0.4f) continue;
      ++(std::abs(form.at(plan(vertex.position_cm)).distance_cm) < 0.04f ? on_outline : astray);
    }
  }
  EXPECT_GT(on_outline, 80);
  EXPECT_LT(astray, on_outline / 8);
}

TEST_P(EachMold, HoldLeavesItsImprint) {
  tray.player.mold(GetParam(), {0.0f, 0.0f}, true);
  EXPECT_EQ(misfit_cm2([&](const glm::vec2& place_cm) { return form.print.distance_cm(place_cm); },
                       loaf_top_cm - 0.45f, false),
            0.0f);
  EXPECT_TRUE(tray.has_all_its_sand());
}

INSTANTIATE_TEST_SUITE_P(Mold, EachMold,
                         testing::Values(MoldShape::star, MoldShape::heart, MoldShape::cube,
                                         MoldShape::castle));

TEST(Mold, ShapeStandsCrispThenSagsMostAtItsCornersForTenToTwentySeconds) {
  WorkedTray tray;
  const glm::vec2 centre_cm{0.0f, 9.5f};
  const glm::vec2 corner_cm = centre_cm + 1.6f;
  tray.player.mold(MoldShape::cube, centre_cm);
  const float fresh_cm = tray.height(centre_cm);
  EXPECT_GT(fresh_cm, 3.8f) << "even the thin bed fills it";
  const float fresh_corner_cm = tray.height(corner_cm);
  EXPECT_NEAR(fresh_corner_cm, fresh_cm, 0.4f) << "at most a nick";
  tray.player.wait(1.0f);
  EXPECT_NEAR(tray.height(corner_cm), fresh_corner_cm, 0.05f);

  const float sagging_s =
      tray.player.wait_until([&] { return tray.world.tools().mold().sagging_count() == 0; });
  EXPECT_GT(sagging_s, 10.0f);
  EXPECT_LT(sagging_s, 19.0f);
  EXPECT_LT(tray.height(centre_cm), fresh_cm - 0.3f);
  EXPECT_GT(tray.height(centre_cm), 0.75f * fresh_cm);
  EXPECT_GT(fresh_corner_cm - tray.height(corner_cm), fresh_cm - tray.height(centre_cm) + 0.1f);
  EXPECT_TRUE(tray.player.run_until_asleep());
  EXPECT_TRUE(tray.has_all_its_sand());
}

TEST(Mold, BuildsNoStiltsWhereItOverhangsANarrowBlock) {
  WorkedTray tray;
  tray.player.make(lengthwise_cut(4.0f));
  ASSERT_TRUE(tray.player.run_until_asleep());
  const auto tall_outside_cm2 = [&] {
    return tray.area_where([&](ColumnId column) {
      const glm::vec2 place_cm = column_centre(column);
      return std::abs(place_cm.y + 2.0f) > 2.9f && tray.height(place_cm) > 7.0f;
    });
  };
  ASSERT_EQ(tall_outside_cm2(), 0.0f);
  tray.player.mold(MoldShape::star, {0.0f, -2.0f});
  EXPECT_GT(tray.height({0.0f, -2.0f}), loaf_top_cm + 1.0f);
  EXPECT_EQ(tall_outside_cm2(), 0.0f);
}

TEST(Mold, StackedShapesStayUnderTheTopOfTheGrid) {
  WorkedTray tray;
  for (int storey = 0; storey < 5; ++storey) {
    tray.player.mold(MoldShape::cube, {0.0f, 0.0f});
  }
  EXPECT_GT(tray.height({0.0f, 0.0f}), loaf_top_cm + 4.0f);
  EXPECT_LT(tray.height({0.0f, 0.0f}), highest_row * cell_cm);
  EXPECT_TRUE(tray.has_all_its_sand());
}

}  // namespace
}  // namespace pokeable::kinetic_sand
