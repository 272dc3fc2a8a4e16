// The surfaces from which the props are built.
#pragma once

#include <span>

#include "engine/core/maths.h"
#include "engine/gpu/geometry.h"
#include "kinetic_sand/view/models/props.h"

namespace pokeable::sand_models {

/// Adds a lattice of vertices, given the one at each step of each row.
template <typename VertexAt>
void append_surface(PropMesh& mesh, std::size_t row_length, std::size_t rows, VertexAt vertex_at) {
  gpu::append_lattice(mesh.indices, static_cast<std::uint32_t>(mesh.vertices.size()),
                      static_cast<std::uint32_t>(row_length), static_cast<std::uint32_t>(rows));
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t step = 0; step < row_length; ++step) {
      mesh.vertices.push_back(vertex_at(step, row));
    }
  }
}

/// What a surface is made of. The colour is that of a plastic.
struct Stuff {
  Finish finish;
  glm::vec3 colour{0.0f};

  [[nodiscard]] PropVertex at(const glm::vec3& position_cm, const glm::vec3& normal,
                              const glm::vec2& texture_cm = {}) const {
    return {position_cm, normal, texture_cm, static_cast<float>(finish),
            glm::u8vec4(glm::sqrt(colour) * 255.0f, 0)};
  }
};

/// Of the balls that make up a rod, the one whose centre is nearest to a point. Each is a centre, then a
/// radius.
inline glm::vec4 nearest_ball_cm(const glm::vec4& from_cm, const glm::vec4& to_cm,
                                 const glm::vec3& point_cm) {
  const glm::vec3 along_cm{to_cm - from_cm};
  const float share = glm::dot(point_cm - glm::vec3(from_cm), along_cm) / length_squared(along_cm);
  return glm::mix(from_cm, to_cm, saturate(share));
}

/// Turns a profile about an axis. Each of its points is a distance along the axis, then a radius.
void append_turned(PropMesh& mesh, const glm::vec3& origin_cm, const glm::vec3& axis,
                   std::span<const glm::vec2> profile_cm, const Stuff& stuff);

/// A rod that tapers from one round end to the other. Each is a centre, then a radius.
void append_rod(PropMesh& mesh, const glm::vec4& from_cm, const glm::vec4& to_cm, const Stuff& stuff);

}  // namespace pokeable::sand_models
