// Pushing a free block across the bed. Its cells move by whole columns, so its faces stay exactly as cut.
#pragma once

#include "kinetic_sand/sim/grid/packing.h"
#include "kinetic_sand/sim/grid/region.h"

namespace pokeable::kinetic_sand {

/// How far, up to `limit_cm`, the region can go before it meets a wall or sand too high to plough.
float room_to_slide(const SandGrid& grid, const RegionMap& region, const glm::vec2& direction,
                    float limit_cm);

/// Moves the region, which must have the room, and returns where it now is. Low sand in its way is ploughed
/// aside.
Region slide_region(SandGrid& grid, Packer& packer, const RegionMap& region, int offset, std::uint32_t tick);

}  // namespace pokeable::kinetic_sand
