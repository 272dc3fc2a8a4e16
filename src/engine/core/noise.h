// Smooth value noise on a hashed lattice.
#pragma once

#include <cstdint>

#include "engine/core/hash.h"
#include "engine/core/lanes.h"
#include "engine/core/maths.h"

namespace pokeable {

/// In [-1, 1], with features about one unit across.
inline float noise(const glm::vec3& point, std::uint32_t seed) {
  constexpr std::uint32_t step_x = 0x8da6b343U;
  constexpr std::uint32_t step_y = 0xd8163841U;
  constexpr std::uint32_t step_z = 0xcb1ab31fU;
  const Lanes corner = lane_floor(to_lanes(point));
  const Lanes inside = to_lanes(point) - corner;
  const Lanes weight = inside * inside * (3.0f - 2.0f * inside);
  const auto lattice = std::bit_cast<Words>(to_ints(corner));
  const std::uint32_t base =
      lattice[0] * step_x + lattice[1] * step_y + lattice[2] * step_z + seed * 0x9e3779b1U;

  // Each lane is one of the four edges along x.
  const Words starts = base + Words{0, step_y, step_z, step_y + step_z};
  const auto values_at = [](Words places) { return to_floats(hash_word(places) >> 8) * 0x1p-24f; };
  const Lanes at_start = values_at(starts);
  const Lanes edges = at_start + (values_at(starts + step_x) - at_start) * weight[0];
  const float near_face = blend(edges[0], edges[1], weight[1]);
  const float far_face = blend(edges[2], edges[3], weight[1]);
  return 2.0f * blend(near_face, far_face, weight[2]) - 1.0f;
}

/// Turns a point so that the noise lattice lines up with no axis of the scene.
inline glm::vec3 off_axis(const glm::vec3& point) {
  return {0.8f * point.y + 0.6f * point.z, -0.8f * point.x + 0.36f * point.y - 0.48f * point.z,
          -0.6f * point.x - 0.48f * point.y + 0.64f * point.z};
}

}  // namespace pokeable
