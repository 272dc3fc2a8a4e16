// The neat block that the sand in a tray is nearest to being, which is what the roller works it towards.
#pragma once

#include "kinetic_sand/sim/grid/sand_grid.h"

namespace pokeable::kinetic_sand {

struct BlockPlan {
  glm::vec2 centre_cm{0.0f};
  glm::vec2 half_size_cm{0.0f};
  /// 0 when the sand is one even bed.
  float top_cm = 0.0f;
  /// The height of the sand around the block.
  float floor_cm = 0.0f;

  /// The distance from the lane that the block fills along a heading, which is negative inside it.
  [[nodiscard]] float from_lane_cm(const glm::vec2& point_cm, const glm::vec2& heading) const {
    const glm::vec2 across = perpendicular(heading);
    return std::abs(glm::dot(point_cm - centre_cm, across)) - glm::dot(half_size_cm, glm::abs(across));
  }
};

/// It has the volume, the middle and the proportions of the sand that stands above the bed. A block plans
/// itself.
BlockPlan plan_block(const SandGrid& grid);

}  // namespace pokeable::kinetic_sand
