// What the rake, the roller and Smooth tray leave.
#include <gtest/gtest.h>

#include "tests/kinetic_sand/worked_tray.h"

namespace pokeable::kinetic_sand {
namespace {

TEST(Rake, LeavesFiveGroovesWithRidgesBetween) {
  WorkedTray tray;
  tray.player.rake({{-9.0f, 0.0f}, {9.0f, 0.0f}});
  for (const float x_cm : {-5.0f, 0.0f, 5.0f}) {
    EXPECT_EQ(tray.hollows_along(line({x_cm, -4.0f}, {x_cm, 4.0f}), loaf_top_cm - 0.3f), 5) << "at " << x_cm;
    EXPECT_GT(tray.height({x_cm, 0.5f * Rake::tine_spacing_cm}), loaf_top_cm + 0.1f);
    EXPECT_EQ(tray.top_colour({x_cm, 0.0f}), pink);
  }
  EXPECT_FALSE(tray.world.crumbs().all().empty());
  EXPECT_TRUE(tray.has_all_its_sand());
}

TEST(Rake, KeepsItsFiveGroovesRoundACurve) {
  WorkedTray tray;
  tray.world.smooth_tray();
  const float level_cm = tray.height({0.0f, 0.0f});
  tray.player.rake(spiral({0.0f, 0.0f}, 8.0f, 8.0f, 0.9f));
  for (const float turns : {0.125f, 0.3f, 0.5f, 0.7f}) {
    EXPECT_EQ(tray.hollows_along(line(glm::vec2(0.0f), direction_at(turns) * 13.0f), level_cm - 0.3f), 5)
        << turns;
  }
}

TEST(Rake, ShowsTheNextLayerInGroovesThatAreGoneOverAgain) {
  WorkedTray tray;
  for (int pass = 0; pass < 3; ++pass) {
    tray.player.rake({{-10.0f, 0.0f}, {10.0f, 0.0f}});
  }
  EXPECT_EQ(tray.top_colour({0.0f, 0.0f}), mint);
  EXPECT_EQ(tray.top_colour({0.0f, 0.5f * Rake::tine_spacing_cm}), pink);
}

TEST(Rake, SpillsAgainstTheFootOfAWall) {
  WorkedTray tray;
  for (int pass = 0; pass < 3; ++pass) {
    tray.player.rake({{-10.0f, 0.0f}, {10.0f, 0.0f}});
  }
  ASSERT_TRUE(tray.player.run_until_asleep());
  const auto mean_height_cm = [&](float from_wall_cm) {
    const float z = loaf_half_size_cm.y + from_wall_cm;
    const std::vector<glm::vec2> path_cm = line({-6.0f, z}, {6.0f, z});
    float sum_cm = 0.0f;
    for (const glm::vec2& point_cm : path_cm) {
      sum_cm += tray.height(point_cm);
    }
    return sum_cm / static_cast<float>(path_cm.size());
  };
  EXPECT_GT(mean_height_cm(0.7f), mean_height_cm(2.5f) + 0.2f);
}

/// How far the heights along a path stray from their mean, on average.
float roughness_cm(const WorkedTray& tray, const std::vector<glm::vec2>& path_cm) {
  const auto count = static_cast<float>(path_cm.size());
  float mean_cm = 0.0f;
  for (const glm::vec2& point_cm : path_cm) {
    mean_cm += tray.height(point_cm) / count;
  }
  float stray_cm = 0.0f;
  for (const glm::vec2& point_cm : path_cm) {
    stray_cm += std::abs(tray.height(point_cm) - mean_cm) / count;
  }
  return stray_cm;
}

TEST(Rake, LeavesEvenRidges) {
  WorkedTray tray;
  tray.player.rake({{-10.0f, 0.0f}, {10.0f, 0.0f}});
  const float crest_cm = 0.5f * Rake::tine_spacing_cm;
  EXPECT_LT(roughness_cm(tray, line({-4.0f, crest_cm}, {6.0f, crest_cm})), 0.06f);
}

TEST(Roller, ErasesAHandPrintAndLeavesTheLoafABlock) {
  WorkedTray tray;
  tray.player.gestures().press({0.0f, 0.0f}, 1.0f);
  const std::vector<glm::vec2> along_top = line({-8.0f, 0.2f}, {8.0f, 0.2f});
  ASSERT_GT(roughness_cm(tray, along_top), 0.3f);
  tray.player.roll({{-14.0f, 0.0f}, {14.0f, 0.0f}, {-14.0f, 0.0f}});
  EXPECT_LT(roughness_cm(tray, along_top), 0.12f);
  EXPECT_NEAR(tray.height({0.0f, 0.0f}), loaf_top_cm, 0.4f);
  EXPECT_LT(tray.height({0.0f, loaf_half_size_cm.y + 1.5f}), 1.2f);
  EXPECT_GT(tray.area_where([&](ColumnId column) { return tray.world.grid().column(column).pressed != 0; }),
            150.0f);
  EXPECT_TRUE(tray.has_all_its_sand());
}

TEST(Roller, PushesItsRidgeTheWayThatItLastRolled) {
  WorkedTray tray;
  ToolHand& hand = tray.player.tool_hand();
  const auto pushing_after_drag_to = [&](float x_cm) {
    hand.drag({x_cm, 0.0f});
    tray.player.wait(1.0f);
    return tray.world.tools().roller().pose().value().pushing;
  };
  hand.pick_up(ToolKind::roller);
  hand.press({-6.0f, 0.0f});
  EXPECT_NEAR(pushing_after_drag_to(6.0f).x, 1.0f, 0.05f);
  EXPECT_NEAR(pushing_after_drag_to(-6.0f).x, -1.0f, 0.05f);
}

TEST(Roller, WorksACollapsedSliceBackIntoOneMarbledBlock) {
  WorkedTray tray;
  tray.player.make(lengthwise_cut(3.0f));
  ASSERT_TRUE(tray.player.run_until_asleep());
  const std::vector<glm::vec2> across = line({0.0f, -3.0f}, {0.0f, 8.0f});
  const std::vector<glm::vec2> along_rubble = line({-8.0f, 6.0f}, {8.0f, 6.0f});
  const std::size_t crumbs = tray.world.crumbs().all().size();
  ASSERT_GT(roughness_cm(tray, across), 1.5f);

  for (int pass = 0; pass < 3; ++pass) {
    tray.player.roll({{-16.0f, 3.0f}, {16.0f, 3.0f}, {-16.0f, 3.0f}});
  }
  ASSERT_TRUE(tray.player.run_until_asleep());
  EXPECT_LT(roughness_cm(tray, across), 0.15f);
  EXPECT_LT(roughness_cm(tray, along_rubble), 0.25f);
  EXPECT_GT(tray.height({0.0f, 6.0f}), 4.0f) << "a block, not a pancake";
  EXPECT_LT(tray.world.crumbs().all().size(), crumbs);

  const auto shows_on_the_rubble = [&](int colour) {
    return tray.area_where([&](ColumnId column) {
      const glm::vec2 place_cm = column_centre(column);
      const bool was_rubble = std::abs(place_cm.x) < 8.0f && place_cm.y > 3.0f && place_cm.y < 8.0f;
      return was_rubble && tray.top_colour(place_cm) == colour;
    }) > 2.0f;
  };
  EXPECT_GE(std::ranges::count_if(std::array{yellow, lavender, mint, pink}, shows_on_the_rubble), 2);
  const int row = row_at(3.0f);
  EXPECT_EQ(tray.area_where([&](ColumnId column) {
    return glm::length(column_centre(column)) < 3.0f && !has_row(tray.world.grid().bonded(column, 2), row);
  }),
            0.0f)
      << "the cut is closed";
  EXPECT_TRUE(tray.has_all_its_sand());
}

TEST(Roller, PolishesTheWallThatItRidesOnAndNotTheRubbleFarBelow) {
  WorkedTray tray;
  tray.player.make(lengthwise_cut(1.5f));
  ASSERT_TRUE(tray.player.run_until_asleep());
  tray.player.roll({{-16.0f, 3.0f}, {16.0f, 3.0f}});
  const auto polished_between = [&](float lowest_cm, float highest_cm) {
    return tray.area_where([&](ColumnId column) {
      const Column& sand = tray.world.grid().column(column);
      const float height_cm = surface_height(tray.world.grid(), column);
      return std::abs(column_centre(column).x) < 6.0f && height_cm > lowest_cm && height_cm < highest_cm &&
             has_row(sand.pressed, top_of(sand.solid) - 1);
    });
  };
  EXPECT_GT(polished_between(6.0f, loaf_top_cm), 30.0f);
  EXPECT_LT(polished_between(2.0f, 5.0f), 3.0f);
}

TEST(Roller, LeavesNoPatchOfTheBottomLayerHighOnAnEndWall) {
  WorkedTray tray;
  tray.player.make({{{13.0f, 1.5f}, {-13.0f, 1.5f}}, 40.0f});
  ASSERT_TRUE(tray.player.run_until_asleep());
  tray.player.roll({{-15.0f, 3.0f}, {15.0f, 3.0f}});
  tray.player.roll({{15.0f, 5.0f}, {-15.0f, 5.0f}, {15.0f, 3.0f}, {-15.0f, 2.0f}, {15.0f, 3.0f}});
  for (const glm::vec2& inside_cm : line({10.0f, -3.5f}, {10.0f, -1.0f})) {
    const float height_cm = 0.65f * tray.height(inside_cm);
    glm::vec3 wall_cm = at_height(inside_cm, height_cm);
    while (tray.world.grid().is_solid(cell_at(wall_cm + glm::vec3(cell_cm, 0.0f, 0.0f)))) {
      wall_cm.x += cell_cm;
    }
    ASSERT_NE(tray.colour_at(wall_cm), yellow) << "at " << inside_cm.y;
  }
}

TEST(Roller, LeavesNoRuledStepWhereRubbleThinsOut) {
  WorkedTray tray;
  tray.player.make({{{13.0f, 1.5f}, {-13.0f, 1.5f}}, 40.0f});
  ASSERT_TRUE(tray.player.run_until_asleep());
  tray.player.roll({{-15.0f, 3.0f}, {15.0f, 3.0f}});
  for (const glm::vec2& start_cm : line({11.5f, 2.0f}, {15.0f, 2.0f})) {
    const std::vector<glm::vec2> across = line(start_cm, start_cm + glm::vec2(0.0f, 5.0f));
    const auto steps = std::ranges::count_if(across, [&](const glm::vec2& point_cm) {
      return tray.height(point_cm) > tray.height(point_cm + glm::vec2(cell_cm, 0.0f)) + 0.3f;
    });
    if (tray.height(start_cm) < 1.2f) ASSERT_LT(steps, std::ssize(across) / 2) << "at " << start_cm.x;
  }
}

TEST(Roller, LeavesNoFinWhereItRollsOffABlock) {
  for (const float start_cm : {-15.0f, -14.93f, -14.86f}) {
    WorkedTray tray;
    tray.player.make(lengthwise_cut(3.0f));
    ASSERT_TRUE(tray.player.run_until_asleep());
    tray.player.roll({{start_cm, 3.0f}, {15.0f, 3.0f}});
    for (const glm::vec2& point_cm : line({10.0f, -2.0f}, {12.0f, -2.0f})) {
      ASSERT_LT(tray.height(point_cm), tray.height({9.5f, -2.0f}) + 0.4f) << "from " << start_cm;
    }
  }
}

TEST(Roller, LeavesNoFinOrSheerWallWhereItStartsInRubble) {
  for (const float start_cm : {-15.0f, -14.5f, -14.0f}) {
    WorkedTray tray;
    tray.player.make({{{13.0f, 1.5f}, {-13.0f, 1.5f}}, 40.0f});
    ASSERT_TRUE(tray.player.run_until_asleep());
    tray.player.roll({{start_cm, 3.0f}, {15.0f, 3.0f}});
    for (const glm::vec2& beside_cm : line({0.0f, 6.0f}, {0.0f, 10.0f})) {
      for (const glm::vec2& point_cm : line({start_cm - 0.5f, beside_cm.y}, {-12.5f, beside_cm.y})) {
        ASSERT_LT(tray.height(point_cm), tray.height(point_cm + glm::vec2(cell_cm, 0.0f)) + 1.2f)
            << "from " << start_cm << ", at " << point_cm.x << ", " << point_cm.y;
      }
    }
  }
}

TEST(Roller, RecordsItsLineForTheStreaksUntilAnotherToolPressesThere) {
  WorkedTray tray;
  const Column& middle = tray.world.grid().column(column_at({0.0f, 0.0f}));
  EXPECT_EQ(middle.drag, no_drag);
  tray.player.roll({{14.0f, 0.0f}, {-14.0f, 0.0f}});
  EXPECT_EQ(middle.drag, drag_along({1.0f, 0.0f}));
  tray.player.gestures().press({0.0f, 0.0f}, 0.1f);
  EXPECT_EQ(middle.drag, no_drag);
}

TEST(SmoothTray, LeavesOneEvenBedInAllFourColoursEvenInTheMiddleOfACollapse) {
  WorkedTray tray;
  tray.player.make(lengthwise_cut(3.0f));
  tray.player.wait(1.2f);
  ASSERT_GT(tray.world.rubble().count(ClumpState::free), 0);
  tray.world.smooth_tray();
  EXPECT_TRUE(tray.has_all_its_sand());
  ASSERT_TRUE(tray.player.run_until_asleep());

  const float level_cm = tray.height({0.0f, 0.0f});
  EXPECT_EQ(tray.area_where([&](ColumnId column) {
    return std::abs(tray.height(column_centre(column)) - level_cm) > 0.01f;
  }),
            0.0f);
  for (const int colour : {yellow, lavender, mint, pink}) {
    EXPECT_GT(
        tray.area_where([&](ColumnId column) { return tray.top_colour(column_centre(column)) == colour; }),
        50.0f);
  }
}

}  // namespace
}  // namespace pokeable::kinetic_sand
