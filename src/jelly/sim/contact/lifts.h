// Finds small shifts of skins that lift given points of them out of the stage, or out of each other.
#pragma once

#include <span>

#include "jelly/sim/shape/grid.h"

namespace pokeable::jelly {

struct SkinPoint {
  /// One for each corner of the skin's frames. Null for the stage, which does not give way.
  Grid<glm::vec3>* shifts = nullptr;
  glm::vec3 rest{0.0f};
};

struct Lift {
  SkinPoint own;
  SkinPoint other;
  /// From `other` to `own`.
  glm::vec3 outwards;
  /// They must part by this much. If it is negative, they have that much room.
  float distance;
};

/// The shifts must start at zero. A skin follows them only roughly as is assumed here, so check the result.
void solve_lifts(std::span<const Lift> lifts);

}  // namespace pokeable::jelly
