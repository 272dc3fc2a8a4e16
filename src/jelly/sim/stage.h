// The plate and the round table under it. view/shaders/stage.wgsl mirrors these shapes.
#pragma once

#include <array>

#include "engine/core/maths.h"

namespace pokeable::jelly {

inline constexpr float well_radius = 0.92f;
inline constexpr float plate_radius = 1.42f;
inline constexpr float rim_height = 0.17f;
inline constexpr float table_height = -0.07f;
inline constexpr float table_radius = 3.6f;

/// Flat in the well, then a shoulder, then a rim that still rises gently.
constexpr float plate_height(float radius) {
  const float out = saturate((radius - well_radius) / (plate_radius - well_radius));
  return rim_height * (0.6f * smooth_ramp(0.0f, 0.6f, out) + 0.4f * out * out);
}

struct Clearance {
  float distance;
  glm::vec3 outwards;
};

/// From the plate, and from the table. Each counts as solid all the way down.
inline std::array<Clearance, 2> stage_clearances(const glm::vec3& point) {
  constexpr float slope_step = 0.01f;
  const float radius = glm::length(plan(point));
  const glm::vec3 away = at_height(plan(point) / (radius + 1e-6f), 0.0f);
  const auto disc = [&](float edge, float height, const glm::vec3& normal) {
    const float above = (point.y - height) * normal.y;
    return above > radius - edge ? Clearance{above, normal} : Clearance{radius - edge, away};
  };
  const float height = plate_height(radius);
  const float slope = (plate_height(radius + slope_step) - height) / slope_step;
  return {disc(plate_radius, height, glm::normalize(up - away * slope)),
          disc(table_radius, table_height, up)};
}

/// Negative inside the plate or the table.
inline float gap_to_stage(const glm::vec3& point) {
  const auto [first, second] = stage_clearances(point);
  return std::min(first.distance, second.distance);
}

}  // namespace pokeable::jelly
