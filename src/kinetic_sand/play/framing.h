// Where the camera stands, and how far it may go.
#pragma once

#include "engine/studio/orbit_camera.h"
#include "kinetic_sand/sim/units.h"

namespace pokeable::kinetic_sand {

/// The top and the foot of each rounded corner, with a little room around them.
inline std::vector<glm::vec3> tray_corners() {
  constexpr float margin_cm = 0.9f;
  std::vector<glm::vec3> corners;
  for (const glm::vec2 side : {glm::vec2(-1, -1), glm::vec2(1, -1), glm::vec2(-1, 1), glm::vec2(1, 1)}) {
    corners.push_back(at_height(side * (tray_half_size_cm + margin_cm), -margin_cm));
    corners.push_back(at_height(side * (tray_half_size_cm + margin_cm), tray_rim_height_cm));
  }
  return corners;
}

/// As low and as near as a phone that films a table. From further off, the tray looks more like a model.
constexpr studio::OrbitPose demo_view{
    .target = {2.6f, 2.3f, 3.8f}, .yaw_deg = 61.0f, .pitch_deg = 27.0f, .distance = 43.0f};

/// The view is far enough round to look along a lengthwise cut: from square on, the slab would hide its face.
inline studio::OrbitSettings camera_settings(bool reduced_motion) {
  return {.home = {.target = {2.0f, 2.6f, 2.6f}, .yaw_deg = 56.0f, .pitch_deg = 31.0f, .distance = 56.0f},
          .min_distance = 11.0f,
          .max_distance = 90.0f,
          .framed_width = 36.0f,
          .framed_height = 36.0f,
          .near_plane = 2.0f,
          .far_plane = 1500.0f,
          .reduced_motion = reduced_motion,
          .subject = tray_corners()};
}

}  // namespace pokeable::kinetic_sand
