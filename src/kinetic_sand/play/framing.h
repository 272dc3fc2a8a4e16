// Where the camera stands, and how far it may go.
#pragma once

#include "engine/studio/orbit_camera.h"

namespace pokeable::kinetic_sand {

/// The view is far enough round to look along a lengthwise cut: from square on, the slab would hide its face.
inline studio::OrbitSettings camera_settings(bool reduced_motion) {
  return {.home = {.target = {0.6f, 2.6f, 1.6f}, .yaw_deg = 54.0f, .pitch_deg = 30.0f, .distance = 80.0f},
          .min_distance = 17.0f,
          .max_distance = 112.0f,
          .framed_width = 39.0f,
          .framed_height = 33.0f,
          .near_plane = 2.0f,
          .far_plane = 1500.0f,
          .reduced_motion = reduced_motion};
}

}  // namespace pokeable::kinetic_sand
