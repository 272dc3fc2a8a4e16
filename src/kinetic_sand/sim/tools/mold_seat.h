// Where a mold comes to rest.
#pragma once

#include "kinetic_sand/sim/grid/sand_grid.h"
#include "kinetic_sand/sim/tools/mold_shapes.h"

namespace pokeable::kinetic_sand {

struct MoldSeat {
  glm::vec2 centre_cm{0.0f};
  float base_cm = 0.0f;
};

/// The place nearest a point at which the mold is in the tray and on the sand, not over its edge.
MoldSeat seat_mold(const SandGrid& grid, const MoldForm& form, const glm::vec2& point_cm);

}  // namespace pokeable::kinetic_sand
