// The relief of a break. Gelatin breaks in scallops: smooth, shell-like hollows that meet in sharp ridges.
#pragma once

#include <cstdint>
#include <vector>

#include "jelly/sim/shape/shape.h"

namespace pokeable::jelly {

class Scallops {
 public:
  Scallops() = default;
  /// Covers the part of a sphere that runs through `shape` with scallops about `width` across.
  Scallops(const Shape& shape, const glm::vec3& centre, float radius, float width, std::uint32_t seed);

  /// How far the break lies inside the sphere, near a point.
  float relief(const glm::vec3& rest) const;

 private:
  struct Scallop {
    /// From the sphere's centre, at unit length.
    glm::vec3 middle;
    /// It is narrowest along this.
    glm::vec3 across;
    float depth;
  };

  glm::vec3 centre_{0.0f};
  float radius_ = 0.0f;
  float width_ = 0.0f;
  std::vector<Scallop> all_;
};

}  // namespace pokeable::jelly
