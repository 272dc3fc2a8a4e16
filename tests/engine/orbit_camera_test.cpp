#include "engine/studio/orbit_camera.h"

#include <gtest/gtest.h>

#include <glm/geometric.hpp>

namespace pokeable::studio {
namespace {

OrbitCamera camera_in(glm::vec2 size, const OrbitSettings& settings = {}) {
  OrbitCamera camera(settings);
  camera.resize(size);
  camera.advance(0.0f);
  return camera;
}

void settle(OrbitCamera& camera) {
  for (int frame = 0; frame < 120; ++frame) {
    if (!camera.advance(1.0f / 60)) return;
  }
  FAIL() << "the camera never came to rest";
}

TEST(OrbitCamera, RayThroughAPixelProjectsBackToIt) {
  const OrbitCamera camera = camera_in({800, 500}, {.home = {.yaw_deg = 25.0f}});
  const Ray ray = camera.ray_through({620, 90});
  EXPECT_LT(glm::distance(camera.project(ray.origin + 7.0f * ray.direction), {620, 90}), 0.01f);
  EXPECT_LT(camera.project({0, 1, 0}).y, 250.0f);
}

TEST(OrbitCamera, FramedWidthFitsNarrowAndWideWindows) {
  EXPECT_NEAR(camera_in({390, 844}).project({2.5f, 0, 0}).x, 390.0f, 0.01f);
  EXPECT_NEAR(camera_in({1600, 900}).project({2.5f, 0, 0}).x, 800.0f + 450.0f, 0.01f);
}

TEST(OrbitCamera, DepthRunsFromZeroToOne) {
  const OrbitCamera camera = camera_in({100, 100}, {.near_plane = 1.0f, .far_plane = 50.0f});
  for (const auto& [distance, depth] : {std::pair{1.0f, 0.0f}, std::pair{50.0f, 1.0f}}) {
    const glm::vec4 clip = camera.projection() * glm::vec4(0, 0, -distance, 1);
    EXPECT_NEAR(clip.z / clip.w, depth, 1e-5f);
  }
}

TEST(OrbitCamera, OrbitEasesToItsLimitsAndResetEndsExactlyAtHome) {
  OrbitCamera camera = camera_in({800, 500});
  camera.orbit({-5000, 5000});
  camera.advance(1.0f / 60);
  EXPECT_GT(camera.pose().yaw_deg, 0.0f);
  EXPECT_LT(camera.pose().yaw_deg, 70.0f);
  settle(camera);
  EXPECT_EQ(camera.pose().yaw_deg, 70.0f);
  EXPECT_EQ(camera.pose().pitch_deg, 70.0f);
  camera.reset();
  settle(camera);
  EXPECT_EQ(camera.pose(), OrbitSettings{}.home);
}

TEST(OrbitCamera, ZoomHoldsItsPointGoingInAndComesHomeGoingOut) {
  OrbitCamera camera = camera_in({800, 500});
  const glm::vec3 point{1.5f, 0.5f, -1.0f};
  const glm::vec2 before = camera.project(point);
  camera.zoom(0.01f, point);
  settle(camera);
  EXPECT_EQ(camera.pose().distance, 2.0f);
  EXPECT_LT(glm::distance(camera.project(point), before), 0.01f);
  camera.zoom(5.0f, -point);
  settle(camera);
  EXPECT_EQ(camera.pose(), OrbitSettings{}.home);
}

TEST(OrbitCamera, SubjectFillsWhatTheInsetsLeaveFree) {
  const OrbitSettings settings{.subject = {{-3, 0, 1}, {4, 0, -1}, {0, 1, 0}, {0, 0, 2}}};
  OrbitCamera camera = camera_in({800, 500}, settings);
  camera.set_insets({.left = 20, .top = 150, .right = 300, .bottom = 10});
  settle(camera);

  glm::vec2 least{1e9f};
  glm::vec2 most{-1e9f};
  for (const glm::vec3& point : settings.subject) {
    least = glm::min(least, camera.project(point));
    most = glm::max(most, camera.project(point));
  }
  EXPECT_NEAR(least.x, 20.0f, 1.0f);
  EXPECT_NEAR(most.x, 500.0f, 1.0f);
  EXPECT_NEAR(least.y - 150.0f, 490.0f - most.y, 1.0f);
  const Ray ray = camera.ray_through({620, 90});
  EXPECT_LT(glm::distance(camera.project(ray.origin + 7.0f * ray.direction), {620, 90}), 0.01f);
}

TEST(OrbitCamera, InsetsHoldTheTargetStillThroughAnOrbitAndLeaveNoTrace) {
  OrbitCamera camera = camera_in({400, 800});
  const glm::mat4 bare = camera.view_projection();
  camera.set_insets({.right = 100, .bottom = 300}, true);
  for (const glm::vec2 drag : {glm::vec2(0, 0), glm::vec2(5000, 5000), glm::vec2(-5000, -5000)}) {
    camera.orbit(drag);
    settle(camera);
    EXPECT_LT(glm::distance(camera.project({0, 0, 0}), {150, 250}), 0.1f);
  }
  camera.reset();
  camera.set_insets({});
  settle(camera);
  EXPECT_EQ(camera.view_projection(), bare);
}

TEST(OrbitCamera, BacksAwayRatherThanWidenItsLensPastTheLimit) {
  OrbitCamera camera = camera_in({400, 400}, {.widest_tan_half_fov = 0.3f});
  EXPECT_FLOAT_EQ(glm::length(camera.eye()), 10.0f);
  camera.set_insets({.top = 100, .bottom = 150});
  settle(camera);
  EXPECT_FLOAT_EQ(camera.tan_half_fov_y(), 0.3f);
  EXPECT_NEAR(glm::length(camera.eye()), 22.2f, 0.1f);
  EXPECT_NEAR(camera.project({2.5f, 0, 0}).x - camera.project({-2.5f, 0, 0}).x, 150.0f, 1.0f);
  camera.set_insets({});
  settle(camera);
  EXPECT_FLOAT_EQ(glm::length(camera.eye()), 10.0f);
}

TEST(OrbitCamera, InsetsLargerThanTheWindowStillLeaveAPicture) {
  OrbitCamera camera = camera_in({200, 200}, {.subject = {{-2, 0, 0}, {2, 1, 0}}});
  camera.set_insets({.left = 500, .top = 180, .right = 500, .bottom = 180}, true);
  EXPECT_NEAR(camera.project({2, 1, 0}).x - camera.project({-2, 0, 0}).x, 36.0f, 1.0f);
}

TEST(OrbitCamera, ReducedMotionMovesAtOnce) {
  OrbitCamera camera = camera_in({800, 500}, {.reduced_motion = true});
  camera.orbit({-100, 0});
  EXPECT_FLOAT_EQ(camera.pose().yaw_deg, 30.0f);
  EXPECT_TRUE(camera.advance(0.0f));
  EXPECT_FALSE(camera.advance(0.0f));
}

}  // namespace
}  // namespace pokeable::studio
