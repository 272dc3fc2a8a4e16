// What the hand does: dents, prints, and lifted chunks.
#include <gtest/gtest.h>

#include "kinetic_sand/view/hand_skeleton.h"
#include "tests/kinetic_sand/worked_tray.h"

namespace pokeable::kinetic_sand {
namespace {

TEST(Hand, TapLeavesOneDentWithARaisedRim) {
  WorkedTray tray;
  const float rim_before_cm = tray.height({1.4f, 0.0f});
  tray.player.gestures().press({0.0f, 0.0f}, 0.1f);
  EXPECT_LT(tray.height({0.0f, 0.0f}), loaf_top_cm - 1.0f);
  EXPECT_GT(tray.height({1.4f, 0.0f}), rim_before_cm + 0.08f);
  EXPECT_EQ(tray.hollows_along(line({-9.0f, 0.0f}, {9.0f, 0.0f}), loaf_top_cm - 0.4f), 1);
  EXPECT_LT(tray.area_where([&](ColumnId column) {
    const float height_cm = surface_height(tray.world.grid(), column);
    return glm::length(column_centre(column)) < 4.0f && height_cm < loaf_top_cm - 0.4f;
  }),
            3.0f);
  EXPECT_EQ(tray.top_colour({0.0f, 0.0f}), pink) << "the layers are pressed down, not dug through";
  EXPECT_TRUE(tray.has_all_its_sand());
}

TEST(Hand, HoldLeavesAPalmAndFiveFingersInABulgingCrackedEdge) {
  WorkedTray tray;
  tray.player.gestures().press({0.0f, 0.0f}, 1.0f);
  EXPECT_LT(tray.height({1.5f, 0.0f}), loaf_top_cm - 0.6f);

  std::vector<glm::vec2> round_the_fingers = line({3.5f, 3.1f}, {-2.6f, 3.1f});
  for (const auto& side : {line({-2.6f, 3.1f}, {-2.6f, -2.2f}), line({-2.6f, -2.2f}, {-0.5f, -4.0f})}) {
    round_the_fingers.insert(round_the_fingers.end(), side.begin(), side.end());
  }
  EXPECT_EQ(tray.hollows_along(round_the_fingers, loaf_top_cm - 0.25f), 5);
  EXPECT_GT(tray.height({4.7f, -0.2f}), loaf_top_cm + 0.3f);
  EXPECT_GT(tray.area_where([&](ColumnId column) { return tray.world.grid().column(column).crazed != 0; }),
            15.0f);
  EXPECT_TRUE(tray.has_all_its_sand());
}

TEST(Hand, PrintsOverEachOtherRaiseNoCrags) {
  WorkedTray tray;
  for (const glm::vec2 place_cm : {glm::vec2(5.0f, 1.0f), {6.0f, 0.0f}, {7.0f, 1.0f}, {6.0f, -1.0f}}) {
    tray.player.gestures().press(place_cm, 1.0f);
  }
  EXPECT_LT(tray.height({7.5f, 0.0f}), loaf_top_cm - 1.0f) << "deeper than one print";
  EXPECT_EQ(tray.area_where([&](ColumnId column) {
    return surface_height(tray.world.grid(), column) > loaf_top_cm + 1.8f;
  }),
            0.0f);
  EXPECT_TRUE(tray.has_all_its_sand());
}

/// How much of a colour there is in the outermost solid column of the loaf's front wall, as a depth.
float depth_in_front_wall_cm(const SandGrid& grid, float x_cm, int colour) {
  glm::vec3 place_cm{x_cm, 0.7f * loaf_top_cm, loaf_half_size_cm.y + 1.0f};
  while (!grid.is_solid(cell_at(place_cm)))
    place_cm.z -= cell_cm;
  float depth_cm = 0.0f;
  for (int row = bed_rows; row < row_at(loaf_top_cm + 1.0f); ++row) {
    const Mass mass = grid.mass(cell_id(column_at(plan(place_cm)), row));
    depth_cm += cell_cm * static_cast<float>(mass[colour]) / static_cast<float>(std::max(total(mass), 1));
  }
  return depth_cm;
}

TEST(Hand, PrintBesideAWallPutsNoSpikeInItsLayers) {
  WorkedTray tray;
  const WorkedTray fresh;
  tray.player.gestures().press({0.0f, 0.0f}, 2.0f);
  for (const glm::vec2& place_cm : line({-5.0f, 0.0f}, {5.0f, 0.0f})) {
    EXPECT_LT(depth_in_front_wall_cm(tray.world.grid(), place_cm.x, mint),
              depth_in_front_wall_cm(fresh.world.grid(), place_cm.x, mint) + 0.45f);
  }
}

TEST(Hand, PrintCracksTheWallBesideItAndNotTheFarEnd) {
  WorkedTray tray;
  tray.player.gestures().press({0.0f, 0.0f}, 1.0f);
  const auto is_cracked = [&](const glm::vec2& place_cm) {
    return has_row(tray.world.grid().column(column_at(place_cm)).crazed, row_at(loaf_top_cm - 2.5f));
  };
  EXPECT_TRUE(is_cracked({0.0f, 4.2f}));
  EXPECT_FALSE(is_cracked({10.5f, 0.0f}));
}

TEST(Hand, PrintOverAnEdgeScoresNoLineDownTheWall) {
  WorkedTray tray;
  tray.player.gestures().press({7.5f, 1.5f}, 1.0f);
  EXPECT_EQ(tray.area_where([&](ColumnId column) {
    return std::ranges::any_of(tray.world.grid().column(column).cut,
                               [](Rows rows) { return has_row(rows, row_at(0.4f * loaf_top_cm)); });
  }),
            0.0f);
}

TEST(Hand, TapOnAWallDentsItAndLeavesTheTop) {
  WorkedTray tray;
  const glm::vec3 on_wall_cm{0.0f, 4.0f, loaf_half_size_cm.y};
  const CellId behind = cell_at(on_wall_cm - glm::vec3(0.0f, 0.0f, 0.9f));
  const float top_cm = tray.height(plan(cell_centre(behind)));
  ASSERT_TRUE(tray.world.grid().is_solid(behind));
  tray.player.tool_hand().pick_up(ToolKind::hand);
  tray.player.tool_hand().press(Touch{on_wall_cm, glm::vec2(0.0f, -1.0f)});
  tray.player.tool_hand().release();
  ASSERT_TRUE(tray.player.run_until_asleep());
  EXPECT_FALSE(tray.world.grid().is_solid(behind));
  EXPECT_EQ(tray.height(plan(cell_centre(behind))), top_cm);
  EXPECT_TRUE(tray.has_all_its_sand());
}

float held_volume_cm3(const SandWorld& world) {
  int mass = 0;
  for (const Clump& clump : world.rubble().clumps()) {
    mass += clump.state == ClumpState::held ? total(clump.mass) : 0;
  }
  return static_cast<float>(mass) * cm3_per_mass;
}

TEST(Hand, LiftedChunkPoursAThinStreamIntoAHeapAndFallsWhenReleased) {
  WorkedTray tray;
  const glm::vec2 over_bed_cm{0.0f, 10.0f};
  const float bed_cm = tray.height(over_bed_cm);
  ToolHand& hand = tray.player.tool_hand();
  hand.pick_up(ToolKind::hand);
  hand.press(glm::vec2(0.0f));
  hand.drag(over_bed_cm);
  tray.player.wait(1.5f);
  const float held_cm3 = held_volume_cm3(tray.world);
  EXPECT_GT(held_cm3, 20.0f);
  EXPECT_LT(tray.height({0.0f, 0.0f}), loaf_top_cm - 2.0f) << "the hole that it left";
  EXPECT_GT(tray.height(over_bed_cm), loaf_top_cm + 3.0f) << "the chunk in the air";

  tray.player.wait(2.5f);
  EXPECT_LT(held_volume_cm3(tray.world), held_cm3 - 8.0f);
  std::vector<glm::vec2> stream_cm;
  for (const Crumb& crumb : tray.world.crumbs().all()) {
    if (crumb.is_fines && crumb.position_cm.y > 4.0f) stream_cm.push_back(plan(crumb.position_cm));
  }
  ASSERT_GT(stream_cm.size(), 30U);
  std::ranges::sort(stream_cm, {}, [](const glm::vec2& place_cm) { return place_cm.x; });
  const glm::vec2 under_stream_cm = stream_cm[stream_cm.size() / 2];
  const auto strays = std::ranges::count_if(
      stream_cm, [&](const glm::vec2& place_cm) { return glm::distance(place_cm, under_stream_cm) > 1.0f; });
  EXPECT_LT(strays, std::ssize(stream_cm) / 5);
  const float heap_cm = surface_height(tray.world.grid(), column_at(under_stream_cm)) - bed_cm;
  EXPECT_GT(heap_cm, 0.5f);
  EXPECT_LT(heap_cm, 2.5f) << "a heap, not a spike";

  hand.release();
  ASSERT_TRUE(tray.player.run_until_asleep());
  EXPECT_EQ(held_volume_cm3(tray.world), 0.0f);
  EXPECT_LT(tray.height(over_bed_cm), 4.5f);
  EXPECT_TRUE(tray.has_all_its_sand());
}

/// The end of a digit of the model, in the tray.
glm::vec3 tip_of(const SandWorld& world, std::size_t digit) {
  const glm::mat4 last_bone =
      place_hand(world.tools().hand().pose().value())[(digit + 1) * bones_per_digit - 1];
  const glm::vec3 middle_cm = joint_cm(digit, bones_per_digit);
  const glm::vec3 along = glm::normalize(middle_cm - joint_cm(digit, bones_per_digit - 1));
  return last_bone * glm::vec4(middle_cm + along * (0.5f * digits[digit].radius_cm), 1.0f);
}

TEST(Hand, ModelPutsAFingerInItsDentAndEachDigitInItsPrint) {
  WorkedTray tray;
  ToolHand& hand = tray.player.tool_hand();
  hand.pick_up(ToolKind::hand);
  hand.press(glm::vec2(0.0f));
  tray.player.wait(0.3f);
  EXPECT_LT(glm::distance(tip_of(tray.world, 1), up * tray.height({0.0f, 0.0f})), 0.5f);

  hand.hold();
  tray.player.wait(1.0f);
  for (std::size_t digit = 0; digit < digit_count; ++digit) {
    EXPECT_LT(glm::distance(tip_of(tray.world, digit), at_height(digits[digit].tip_cm, loaf_top_cm)), 0.8f);
  }
  hand.release();
  ASSERT_TRUE(tray.player.run_until_asleep());
  EXPECT_FALSE(tray.world.tools().hand().pose());
}

/// How far the middle of the hand or of its arm goes into the sand or the tray, at worst.
float buried_depth_cm(const WorkedTray& tray) {
  const auto bones = place_hand(tray.world.tools().hand().pose().value());
  float deepest_cm = 0.0f;
  for (int along_cm = -1; along_cm < 20; ++along_cm) {
    const glm::vec4 at_rest_cm{along_cm, wrist_cm.y, wrist_cm.z, 1.0f};
    const glm::vec3 point_cm = bones[at_rest_cm.x < wrist_cm.x ? palm_bone : forearm_bone] * at_rest_cm;
    const float ground_cm =
        is_in_tray(column_at(plan(point_cm))) ? tray.height(plan(point_cm)) : tray_rim_height_cm;
    deepest_cm = std::max(deepest_cm, ground_cm - point_cm.y);
  }
  return deepest_cm;
}

TEST(Hand, ReachesTheBedWithoutGoingThroughTheLoafOrTheTray) {
  WorkedTray fresh;
  fresh.player.wait(1.3f);
  for (const glm::vec2 place_cm :
       {glm::vec2(15.0f, 2.0f), {-14.0f, 0.0f}, {0.0f, 6.5f}, {16.0f, 11.0f}, {3.0f, -12.0f}}) {
    SCOPED_TRACE(testing::Message() << place_cm.x << ", " << place_cm.y);
    WorkedTray tray;
    ToolHand& hand = tray.player.tool_hand();
    hand.pick_up(ToolKind::hand);
    hand.press(place_cm);
    tray.player.wait(0.3f);
    EXPECT_LT(buried_depth_cm(tray), 0.2f) << "pointing";
    hand.hold();
    tray.player.wait(1.0f);
    EXPECT_LT(buried_depth_cm(tray), 0.2f) << "pressing";
    EXPECT_LT(tray.area_where([&](ColumnId column) {
      const float before_cm = surface_height(fresh.world.grid(), column);
      return before_cm > 0.8f * loaf_top_cm && surface_height(tray.world.grid(), column) < before_cm - 0.2f;
    }),
              0.2f)
        << "the loaf's top is gouged";
  }
}

TEST(Hand, ModelKeepsEveryDigitOnAChunkThatItCarries) {
  WorkedTray tray;
  ToolHand& hand = tray.player.tool_hand();
  hand.pick_up(ToolKind::hand);
  hand.press(glm::vec2(0.0f));
  hand.drag({-12.0f, 9.0f});
  for (int look = 0; look < 5; ++look) {
    tray.player.wait(0.25f);
    for (std::size_t digit = 0; digit < digit_count; ++digit) {
      float gap_cm = loaf_top_cm;
      for (const Clump& clump : tray.world.rubble().clumps()) {
        if (clump.state != ClumpState::held) continue;
        gap_cm =
            std::min(gap_cm, glm::distance(clump.position_cm, tip_of(tray.world, digit)) - clump.radius_cm);
      }
      EXPECT_LT(gap_cm, 2.0f * digits[digit].radius_cm) << "digit " << digit << ", look " << look;
    }
  }
}

TEST(Hand, SweepsUpAHandfulFromTheBareBed) {
  WorkedTray tray;
  ToolHand& hand = tray.player.tool_hand();
  hand.pick_up(ToolKind::hand);
  hand.press(glm::vec2(0.0f, 10.0f));
  hand.drag({1.0f, 10.0f});
  tray.player.wait(0.3f);
  EXPECT_GT(held_volume_cm3(tray.world), 4.0f);
  EXPECT_TRUE(tray.has_all_its_sand());
}

}  // namespace
}  // namespace pokeable::kinetic_sand
