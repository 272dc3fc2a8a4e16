// Finds the way in for a hand that presses, so that neither it nor its arm goes through the sand or the tray.
#pragma once

#include "kinetic_sand/sim/grid/sand_grid.h"

namespace pokeable::kinetic_sand {

struct HandPlace {
  glm::vec2 centre_cm;
  glm::vec2 heading;
};

/// For a finger that points down at `point_cm`.
glm::vec2 heading_for_finger(const SandGrid& grid, const glm::vec2& point_cm);

/// For a flat hand. It may move a little from `centre_cm`, to lie clear of a wall.
HandPlace place_for_palm(const SandGrid& grid, const glm::vec2& centre_cm);

}  // namespace pokeable::kinetic_sand
