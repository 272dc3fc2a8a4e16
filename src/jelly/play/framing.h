// Where the camera stands, and how far it may go.
#pragma once

#include "engine/studio/orbit_camera.h"
#include "jelly/sim/stage.h"

namespace pokeable::jelly {

/// The largest cube, with room above it for a pull and beside it for a chunk.
inline std::vector<glm::vec3> play_area() {
  std::vector<glm::vec3> points{{0.0f, 1.85f, 0.0f}};
  for (const glm::vec2 side : {glm::vec2(-1, -1), glm::vec2(1, -1), glm::vec2(-1, 1), glm::vec2(1, 1)}) {
    points.push_back(at_height(side * well_radius, 0.0f));
  }
  return points;
}

inline studio::OrbitSettings camera_settings(bool reduced_motion) {
  return {.home = {.target = {0.17f, 0.54f, -0.08f}, .yaw_deg = 27.0f, .pitch_deg = 28.0f, .distance = 6.0f},
          .min_yaw_deg = -150.0f,
          .max_yaw_deg = 210.0f,
          .min_pitch_deg = 6.0f,
          .max_pitch_deg = 80.0f,
          .min_distance = 2.6f,
          .max_distance = 15.0f,
          .framed_width = 2.6f,
          .framed_height = 2.6f,
          .near_plane = 0.2f,
          .far_plane = 60.0f,
          .reduced_motion = reduced_motion,
          .subject = play_area()};
}

}  // namespace pokeable::jelly
