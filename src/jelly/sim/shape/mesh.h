// The surface of a shape as triangles, in rest space. It is made once, and bent as it is drawn.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "jelly/sim/shape/shape.h"

namespace pokeable::jelly {

struct Mesh {
  struct Vertex {
    glm::vec3 rest;
    /// Its share of the surface.
    float area = 0.0f;
  };
  std::vector<Vertex> vertices;
  /// Three to a triangle, anticlockwise from outside.
  std::vector<std::uint32_t> indices;
};

/// Surface nets: a vertex in each cube of samples that the surface passes through, and a quad across each
/// edge that it crosses. The result is closed.
Mesh mesh_of(const Shape& shape);

/// In rest space.
float area_of(const Mesh& mesh);

struct RestBounds {
  glm::vec3 low;
  glm::vec3 high;
};
RestBounds bounds_of(const Mesh& mesh);

/// What the triangles enclose, with their vertices at those points.
float enclosed_volume(const Mesh& mesh, std::span<const glm::vec3> points);

/// A mesh cuts corners, and so a small piece's holds several per cent less than its field. This moves both
/// out until the mesh holds that volume.
Mesh mesh_with_volume(Shape& shape, float volume);

}  // namespace pokeable::jelly
