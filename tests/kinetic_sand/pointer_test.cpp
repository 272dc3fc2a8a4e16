// Pointers through the whole toy: which gestures cut, and which move the camera.
#include <gtest/gtest.h>

#include <array>

#include "kinetic_sand/play/framing.h"
#include "tests/kinetic_sand/hosted_toy.h"

namespace pokeable::kinetic_sand {
namespace {

class Pointer : public testing::Test {
 protected:
  /// Where a corner of the loaf is on screen, which any move of the camera changes.
  glm::vec2 landmark() { return toy_.project(at_height(loaf_half_size_cm, loaf_top_cm)); }

  void touch(PointerPhase phase, int finger, glm::vec2 position) {
    toy_->pointer({.phase = phase, .id = finger, .kind = PointerKind::touch, .position = position});
  }

  HostedToy toy_;
  const std::string fresh_hash_ = toy_.hash();
  const glm::vec2 home_landmark_ = landmark();
  /// A drag between these two crosses the top of the loaf.
  const glm::vec2 behind_ = toy_.project({7.0f, loaf_top_cm, -4.4f});
  const glm::vec2 in_front_ = toy_.project({7.0f, loaf_top_cm, 6.5f});
};

TEST_F(Pointer, DragCutsTheSandUnderItAndLeavesTheCamera) {
  toy_.play(6.0, 60, drag_events(behind_, in_front_));
  EXPECT_EQ(toy_.slices(), 1.0);
  EXPECT_GT(toy_.call("heightAt", {6.5, 0}).value.number(), 0.9 * loaf_top_cm);
  EXPECT_LT(toy_.call("heightAt", {7.5, 0}).value.number(), 0.7 * loaf_top_cm);
  EXPECT_EQ(landmark(), home_landmark_);
}

TEST_F(Pointer, FlickOverTheLoafCutsWhereItCrossedTheTopInEitherDirection) {
  // Both ends point at the bed, and no event falls on the loaf.
  std::array ends{toy_.project({0.0f, loaf_top_cm, 17.0f}), toy_.project({0.0f, loaf_top_cm, -5.5f})};
  for (int direction = 0; direction < 2; ++direction) {
    touch(PointerPhase::down, 1, ends[direction]);
    touch(PointerPhase::move, 1, ends[1 - direction]);
    touch(PointerPhase::up, 1, ends[1 - direction]);
    toy_.call("step", {0.5});
    EXPECT_EQ(toy_.slices(), 1.0);
    for (const double z : {-3.5, 0.0, 3.5}) {
      const auto stands_at = [&](double x) { return toy_.call("heightAt", {x, z}).value.number() > 7.0; };
      EXPECT_NE(stands_at(-0.8), stands_at(0.8)) << "one side slides away from the cut, at z = " << z;
    }
    toy_.call("newBlock");
  }
}

TEST_F(Pointer, DragFromJustBehindTheLoafCutsRatherThanOrbits) {
  toy_.play(1.0, 60,
            drag_events(toy_.project({-8.0f, loaf_top_cm, -8.0f}), toy_.project({-8.0f, loaf_top_cm, 7.0f})));
  EXPECT_EQ(toy_.slices(), 1.0);
  EXPECT_EQ(landmark(), home_landmark_);
}

TEST_F(Pointer, KnifeHeldStillInTheSandLetsTheWorldSleep) {
  touch(PointerPhase::down, 1, behind_);
  touch(PointerPhase::move, 1, glm::mix(behind_, in_front_, 0.4f));
  toy_.play(2.0);
  EXPECT_NE(toy_.hash(), fresh_hash_);
  EXPECT_EQ(toy_.inspect()["awake"].number(), 0.0);
}

TEST_F(Pointer, SameDragGivesTheSameStateAtAnyFrameRate) {
  const std::vector<PointerEvent> drag = drag_events(behind_, in_front_);
  toy_.play(3.0, 60, drag);
  ASSERT_GT(toy_.inspect()["disturbed"].number(), 5.0);
  for (const int frames_per_second : {15, 144}) {
    HostedToy other;
    other.play(3.0, frames_per_second, drag);
    EXPECT_EQ(other.inspect()["tick"].number(), toy_.inspect()["tick"].number());
    EXPECT_EQ(other.hash(), toy_.hash()) << "at " << frames_per_second << " frames a second";
  }
}

TEST_F(Pointer, RightDragOverTheSandOrbitsWithoutCutting) {
  toy_.play(2.0, 60, drag_events(behind_, in_front_, PointerButton::secondary));
  EXPECT_GT(glm::distance(landmark(), home_landmark_), 10.0f);
  EXPECT_EQ(toy_.hash(), fresh_hash_);
}

TEST_F(Pointer, ViewOrbitsSeventyDegreesEitherWayFromHome) {
  const studio::OrbitSettings settings = camera_settings(true);
  for (const float way : {-1.0f, 1.0f}) {
    studio::OrbitCamera camera(settings);
    camera.orbit({-5000.0f * way, 0.0f});
    EXPECT_EQ(camera.pose().yaw_deg, settings.home.yaw_deg + 70.0f * way);
  }
}

TEST_F(Pointer, ViewThatAScriptPutFurtherRoundOrbitsBackWithoutAJump) {
  studio::OrbitCamera camera(camera_settings(true));
  studio::OrbitPose pose = camera.pose();
  pose.yaw_deg = -70.0f;
  camera.set_pose(pose);
  camera.orbit({-10.0f, 0.0f});
  EXPECT_NEAR(camera.pose().yaw_deg, -67.0f, 0.01f);
}

TEST_F(Pointer, DragFromTheBackgroundOrbitsAndADoubleClickThereGoesHome) {
  const glm::vec2 background{5.0f, 5.0f};
  toy_.play(2.0, 60, drag_events(background, in_front_));
  EXPECT_GT(glm::distance(landmark(), home_landmark_), 10.0f);
  EXPECT_EQ(toy_.hash(), fresh_hash_);
  toy_->double_click(background);
  toy_.play(2.0);
  EXPECT_EQ(landmark(), home_landmark_);
}

TEST_F(Pointer, DoubleClickOnTheSandLeavesTheView) {
  toy_.play(2.0, 60, drag_events(behind_, in_front_, PointerButton::secondary));
  const glm::vec2 orbited = landmark();
  toy_->double_click(toy_.project({0.0f, loaf_top_cm, 0.0f}));
  toy_.play(2.0);
  EXPECT_EQ(landmark(), orbited);
}

TEST_F(Pointer, SecondFingerEndsTheCutAndOrbits) {
  const glm::vec2 halfway = glm::mix(behind_, in_front_, 0.3f);
  touch(PointerPhase::down, 1, behind_);
  touch(PointerPhase::move, 1, halfway);
  touch(PointerPhase::down, 2, halfway + 80.0f);
  toy_.play(8.0);
  const std::string part_cut = toy_.hash();
  ASSERT_NE(part_cut, fresh_hash_);

  touch(PointerPhase::move, 1, in_front_);
  touch(PointerPhase::move, 2, in_front_ + 80.0f);
  touch(PointerPhase::up, 2, in_front_ + 80.0f);
  touch(PointerPhase::move, 1, in_front_ + 40.0f);
  touch(PointerPhase::up, 1, in_front_ + 40.0f);
  toy_.play(2.0);
  EXPECT_EQ(toy_.hash(), part_cut);
  EXPECT_GT(glm::distance(landmark(), home_landmark_), 10.0f);
}

TEST_F(Pointer, PinchOnTheSandZoomsWithoutCutting) {
  const auto loaf_height_px = [&] {
    return glm::distance(toy_.project({0.0f, 0.0f, 0.0f}), toy_.project({0.0f, loaf_top_cm, 0.0f}));
  };
  const float before_px = loaf_height_px();
  const glm::vec2 centre = toy_.project({0.0f, loaf_top_cm, 0.0f});
  const glm::vec2 spread{40.0f, 0.0f};
  touch(PointerPhase::down, 1, centre - spread);
  touch(PointerPhase::down, 2, centre + spread);
  touch(PointerPhase::move, 1, centre - 2.0f * spread);
  touch(PointerPhase::move, 2, centre + 2.0f * spread);
  toy_.play(2.0);
  EXPECT_NEAR(loaf_height_px() / before_px, 2.0f, 0.2f);
  EXPECT_EQ(toy_.hash(), fresh_hash_);
}

TEST_F(Pointer, PinchWithTheHandLiftsFromTheLoafButZoomsOverTheBed) {
  const auto pinch_zooms_at = [&](const glm::vec2& point_cm) {
    const glm::vec2 before = landmark();
    const glm::vec2 centre = toy_.project(at_height(point_cm, static_cast<float>(toy_.height(point_cm))));
    const glm::vec2 spread{20.0f, 0.0f};
    const std::string untouched = toy_.hash();
    touch(PointerPhase::down, 1, centre - spread);
    touch(PointerPhase::down, 2, centre + spread);
    touch(PointerPhase::move, 2, centre + 2.0f * spread);
    toy_.play(0.5);
    touch(PointerPhase::up, 1, centre - spread);
    touch(PointerPhase::up, 2, centre + 2.0f * spread);
    const bool has_zoomed = landmark() != before;
    EXPECT_EQ(toy_.hash() == untouched, has_zoomed) << "it either lifts or zooms";
    toy_->key("0");
    toy_.play(3.0);
    return has_zoomed;
  };
  toy_->set_tool("hand");
  EXPECT_TRUE(pinch_zooms_at({0.0f, 9.0f})) << "the bare bed";
  EXPECT_FALSE(pinch_zooms_at({0.0f, 0.0f})) << "the loaf";
  toy_.call("smoothTray");
  toy_.call("step", {2.0});
  EXPECT_TRUE(pinch_zooms_at({0.0f, 0.0f})) << "the deeper bed of a smoothed tray";
}

}  // namespace
}  // namespace pokeable::kinetic_sand
