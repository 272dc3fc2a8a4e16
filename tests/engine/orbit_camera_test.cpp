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

TEST(OrbitCamera, ReducedMotionMovesAtOnce) {
  OrbitCamera camera = camera_in({800, 500}, {.reduced_motion = true});
  camera.orbit({-100, 0});
  EXPECT_FLOAT_EQ(camera.pose().yaw_deg, 30.0f);
  EXPECT_TRUE(camera.advance(0.0f));
  EXPECT_FALSE(camera.advance(0.0f));
}

}  // namespace
}  // namespace pokeable::studio
