// Where the camera stands, and how far it may go.
#pragma once

#include "engine/studio/orbit_camera.h"

namespace pokeable::kinetic_sand {

/// The view is far enough round to look along a lengthwise cut: from square on, the slab would hide its face.
inline studio::OrbitSettings camera_settings(bool reduced_motion) {
  return {.home = {.target = {1.0f, 3.2f, 2.2f}, .yaw_deg = 55.0f, .pitch_deg = 33.0f, .distance = 80.0f},
          .min_distance = 17.0f,
          .max_distance = 112.0f,
          .framed_width = 35.0f,
          .framed_height = 35.0f,
          .near_plane = 2.0f,
          .far_plane = 1500.0f,
          .reduced_motion = reduced_motion,
          .framed_between_insets = {46.0f, 33.0f}};
}

}  // namespace pokeable::kinetic_sand
