// Points and triangles, as the two 3D simulations give them. y is up.
#pragma once

#include <cstdint>
#include <vector>

namespace pokeable {

struct Vec3 {
  float x = 0.0f;
  float y = 0.0f;
  float z = 0.0f;
};

struct TriangleMesh {
  std::vector<Vec3> vertices;
  /// Three to a triangle, anticlockwise from outside.
  std::vector<std::uint32_t> indices;
};

}  // namespace pokeable
