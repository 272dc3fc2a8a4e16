// The sand's clock and the tray's measurements. Lengths are in centimetres from the middle of the tray
// floor: x runs right along the loaf, y up, and z towards the viewer.
#pragma once

#include "engine/core/maths.h"

namespace pokeable::kinetic_sand {

constexpr int ticks_per_second = 120;
constexpr float tick_s = 1.0f / ticks_per_second;

/// About a quarter of real gravity: a true fall from the loaf's top would last two frames of a video.
constexpr float gravity_cm_s2 = 230.0f;

constexpr glm::vec2 tray_half_size_cm{20.0f, 15.0f};
constexpr float tray_corner_radius_cm = 2.0f;
constexpr float tray_rim_height_cm = 4.0f;

struct TrayWall {
  float clearance_cm;  ///< Negative outside the tray.
  glm::vec2 inward;
};

/// The nearest inside wall of the tray. For the sand, the walls rise without end.
inline TrayWall nearest_tray_wall(const glm::vec2& point) {
  const glm::vec2 side{point.x < 0.0f ? -1.0f : 1.0f, point.y < 0.0f ? -1.0f : 1.0f};
  const glm::vec2 beyond = glm::abs(point) - (tray_half_size_cm - tray_corner_radius_cm);
  if (beyond.x > 0.0f && beyond.y > 0.0f) {
    const float distance = glm::length(beyond);
    return {tray_corner_radius_cm - distance, -side * beyond / distance};
  }
  if (beyond.x > beyond.y) {
    return {tray_corner_radius_cm - beyond.x, {-side.x, 0.0f}};
  }
  return {tray_corner_radius_cm - beyond.y, {0.0f, -side.y}};
}

/// The nearest place that is at least `clearance_cm` from the tray's straight walls, and clear of its
/// corners.
inline glm::vec2 inside_tray(const glm::vec2& point, float clearance_cm) {
  const glm::vec2 boxed =
      glm::clamp(point, clearance_cm - tray_half_size_cm, tray_half_size_cm - clearance_cm);
  const TrayWall wall = nearest_tray_wall(boxed);
  return boxed + wall.inward * std::max(clearance_cm - wall.clearance_cm, 0.0f);
}

}  // namespace pokeable::kinetic_sand
