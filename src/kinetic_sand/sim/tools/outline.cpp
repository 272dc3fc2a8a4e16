#include "kinetic_sand/sim/tools/outline.h"

#include <limits>

namespace pokeable::kinetic_sand {

float Outline::distance_cm(const glm::vec2& point_cm) const {
  float nearest_squared = std::numeric_limits<float>::max();
  bool is_inside = false;
  glm::vec2 start = corners_cm.back();
  for (const glm::vec2& end : corners_cm) {
    nearest_squared = std::min(nearest_squared, length_squared(from_segment(point_cm, start, end)));
    const bool spans = (start.y > point_cm.y) != (end.y > point_cm.y);
    const bool is_left = glm::dot(perpendicular(end - start), point_cm - start) > 0.0f;
    is_inside ^= spans && is_left == (end.y > start.y);
    start = end;
  }
  return (is_inside ? -1.0f : 1.0f) * std::sqrt(nearest_squared);
}

float Outline::reach_cm() const {
  float reach_cm = 0.0f;
  for (const glm::vec2& corner_cm : corners_cm) {
    reach_cm = std::max(reach_cm, glm::length(corner_cm));
  }
  return reach_cm;
}

glm::vec2 direction_at(float turns) {
  // Half of the angle is within the series' range.
  const float half_angle = pi * (turns - std::floor(turns + 0.5f));
  const glm::vec2 half{cosine(half_angle), sine(half_angle)};
  return {square(half.x) - square(half.y), 2.0f * half.x * half.y};
}

Outline circle_outline(const glm::vec2& centre_cm, float radius_cm) {
  constexpr int corners = 20;
  Outline outline;
  for (int corner = 0; corner < corners; ++corner) {
    outline.corners_cm.push_back(centre_cm + direction_at(static_cast<float>(corner) / corners) * radius_cm);
  }
  return outline;
}

Outline square_outline(const glm::vec2& centre_cm, float side_cm) {
  Outline outline;
  for (const glm::vec2 corner : {glm::vec2{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}) {
    outline.corners_cm.push_back(centre_cm + corner * (0.5f * side_cm));
  }
  return outline;
}

}  // namespace pokeable::kinetic_sand
