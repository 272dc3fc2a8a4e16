// The neat block that the sand in a tray is nearest to being, which is what the roller works it towards.
#pragma once

#include "kinetic_sand/sim/grid/sand_grid.h"

namespace pokeable::kinetic_sand {

/// The top of the bed, which takes no part in a block.
constexpr float bed_top_cm = 0.46f;

struct BlockPlan {
  glm::vec2 centre_cm{0.0f};
  glm::vec2 half_size_cm{0.0f};
  /// 0 when the sand is one even bed.
  float top_cm = 0.0f;
  /// The height of the sand around the block.
  float floor_cm = bed_top_cm;

  /// From its outline, and negative inside.
  [[nodiscard]] float distance_cm(const glm::vec2& point_cm) const {
    const glm::vec2 beyond = glm::abs(point_cm - centre_cm) - half_size_cm;
    return top_cm > 0.0f ? std::max(beyond.x, beyond.y) : 1e3f;
  }
};

/// It has the volume, the middle and the proportions of the sand that stands above the bed. A block plans itself.
BlockPlan plan_block(const SandGrid& grid);

}  // namespace pokeable::kinetic_sand
