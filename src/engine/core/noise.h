// Smooth value noise on a hashed lattice.
#pragma once

#include <cstdint>

#include "engine/core/hash.h"
#include "engine/core/maths.h"

namespace pokeable {

/// In [-1, 1], with features about one unit across.
inline float noise(const glm::vec3& point, std::uint32_t seed) {
  constexpr std::uint32_t step_x = 0x8da6b343U;
  constexpr std::uint32_t step_y = 0xd8163841U;
  constexpr std::uint32_t step_z = 0xcb1ab31fU;
  const glm::vec3 corner = glm::floor(point);
  const glm::vec3 inside = point - corner;
  const glm::vec3 weight = inside * inside * (3.0f - 2.0f * inside);
  const glm::uvec3 lattice{glm::ivec3(corner)};
  const std::uint32_t base =
      lattice.x * step_x + lattice.y * step_y + lattice.z * step_z + seed * 0x9e3779b1U;

  const auto edge = [&](std::uint32_t start) {
    return blend(to_unit(hash(start)), to_unit(hash(start + step_x)), weight.x);
  };
  const auto face = [&](std::uint32_t start) { return blend(edge(start), edge(start + step_y), weight.y); };
  return 2.0f * blend(face(base), face(base + step_z), weight.z) - 1.0f;
}

/// Turns a point so that the noise lattice lines up with no axis of the scene.
inline glm::vec3 off_axis(const glm::vec3& point) {
  return {0.8f * point.y + 0.6f * point.z, -0.8f * point.x + 0.36f * point.y - 0.48f * point.z,
          -0.6f * point.x - 0.48f * point.y + 0.64f * point.z};
}

}  // namespace pokeable
