// The animation that gathers fallen sand back into the loaf.
#pragma once

#include "engine/core/maths.h"

namespace pokeable::kinetic_sand {

struct Flight {
  glm::vec3 position_cm;
  /// 0 where it lay, and 1 at home.
  float progress;
};

/// Where a piece is when the whole gathering is `gathered` of the way through. The loaf builds from the
/// bottom.
inline Flight fly_home(const glm::vec3& from_cm, const glm::vec3& home_cm, float gathered) {
  constexpr float delay_per_cm = 0.028f;
  constexpr float flight_share = 0.74f;
  constexpr float arc_share = 0.14f;
  const float delay = std::min(home_cm.y * delay_per_cm, 1.0f - flight_share);
  const float progress = smooth_ramp(delay, delay + flight_share, gathered);
  const float arc_cm = arc_share * glm::distance(from_cm, home_cm) * 4.0f * progress * (1.0f - progress);
  return {glm::mix(from_cm, home_cm, progress) + up * arc_cm, progress};
}

}  // namespace pokeable::kinetic_sand
