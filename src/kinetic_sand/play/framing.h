// Where the camera stands, and how far it may go.
#pragma once

#include "engine/studio/orbit_camera.h"
#include "kinetic_sand/sim/grid/loaf.h"
#include "kinetic_sand/sim/units.h"

namespace pokeable::kinetic_sand {

/// The top and the foot of each rounded corner, with a little room around them, and the far end of the loaf.
inline std::vector<glm::vec3> play_area() {
  constexpr float margin_cm = 0.9f;
  constexpr float room_for_a_toast_cm = 3.0f;
  std::vector<glm::vec3> corners{at_height(-loaf_half_size_cm, loaf_top_cm + room_for_a_toast_cm)};
  for (const glm::vec2 side : {glm::vec2(-1, -1), glm::vec2(1, -1), glm::vec2(-1, 1), glm::vec2(1, 1)}) {
    corners.push_back(at_height(side * (tray_half_size_cm + margin_cm), -margin_cm));
    corners.push_back(at_height(side * (tray_half_size_cm + margin_cm), tray_rim_height_cm));
  }
  return corners;
}

/// The view is far enough round to look along a lengthwise cut: from square on, the slab would hide its face.
/// It is as low and as near as a phone that films a table. From further off, the tray looks like a model.
inline studio::OrbitSettings camera_settings(bool reduced_motion) {
  constexpr float home_yaw_deg = 60.0f;
  constexpr float reach_deg = 70.0f;
  return {
      .home = {.target = {2.5f, 2.3f, 3.7f}, .yaw_deg = home_yaw_deg, .pitch_deg = 28.0f, .distance = 48.0f},
      .max_yaw_deg = home_yaw_deg + reach_deg,
      .drag_reach_deg = reach_deg,
      .min_distance = 12.0f,
      .max_distance = 90.0f,
      .framed_width = 28.0f,
      .framed_height = 28.0f,
      .widest_tan_half_fov = 0.36f,
      .near_plane = 2.0f,
      .far_plane = 1500.0f,
      .reduced_motion = reduced_motion,
      .subject = play_area()};
}

}  // namespace pokeable::kinetic_sand
