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

/// The view is far enough round to look along a lengthwise cut: from square on, the slab would hide its face.
inline studio::OrbitSettings camera_settings(bool reduced_motion) {
  return {.home = {.target = {1.2f, 2.6f, 3.0f}, .yaw_deg = 55.0f, .pitch_deg = 33.0f, .distance = 80.0f},
          .min_distance = 17.0f,
          .max_distance = 112.0f,
          .framed_width = 31.5f,
          .framed_height = 31.5f,
          .near_plane = 2.0f,
          .far_plane = 1500.0f,
          .reduced_motion = reduced_motion,
          .subject = tray_corners()};
}

}  // namespace pokeable::kinetic_sand
