// The colours that the roller works into the sand.
#pragma once

#include "kinetic_sand/sim/tools/block_plan.h"
#include "kinetic_sand/sim/tools/stack.h"

namespace pokeable::kinetic_sand {

struct Marbling {
  BlockPlan block;
  /// The way that the pin is rolling, and its height.
  glm::vec2 heading;
  float pin_cm;

  /// For sand pressed into a hollow: the loaf's layers, folded so that the lower ones come to the surface in
  /// veins.
  [[nodiscard]] glm::vec4 layers_at(const glm::vec3& point_cm) const;
  /// Mixes into the surface what the pin has just rolled over, so that every patch of colour grows a fading
  /// tail.
  void smear(const SandGrid& grid, Stack& stack, int top_row) const;

  /// Coordinates in which noise is drawn out along the roll.
  [[nodiscard]] glm::vec3 drawn_out(const glm::vec3& point_cm) const;
};

}  // namespace pokeable::kinetic_sand
