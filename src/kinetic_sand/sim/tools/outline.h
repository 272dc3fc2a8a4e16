// Shapes seen from above, as distances that are negative inside them.
#pragma once

#include <vector>

#include "engine/core/maths.h"

namespace pokeable::kinetic_sand {

/// The offset to a point from the nearest point of a segment.
template <typename Vector>
Vector from_segment(const Vector& point, const Vector& start, const Vector& end) {
  const Vector along = end - start;
  return point - start - along * saturate(glm::dot(point - start, along) / length_squared(along));
}

/// The nearer of two distances, with a fillet where they are within `fillet_cm` of each other.
inline float filleted(float first_cm, float second_cm, float fillet_cm) {
  const float overlap = saturate(1.0f - std::abs(first_cm - second_cm) / fillet_cm);
  return std::min(first_cm, second_cm) - 0.25f * fillet_cm * square(overlap);
}

/// A closed polygon, whose corners run from +x towards +z.
struct Outline {
  std::vector<glm::vec2> corners_cm;

  [[nodiscard]] float distance_cm(const glm::vec2& point_cm) const;
  /// The distance from the origin to its furthest corner.
  [[nodiscard]] float reach_cm() const;
};

/// The unit vector at a share of a whole turn, from +x towards +z.
glm::vec2 direction_at(float turns);

Outline circle_outline(const glm::vec2& centre_cm, float radius_cm);
Outline square_outline(const glm::vec2& centre_cm, float side_cm);

}  // namespace pokeable::kinetic_sand
