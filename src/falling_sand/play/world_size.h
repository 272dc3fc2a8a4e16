// The sizes of world that a person can choose.
#pragma once

#include <cstdint>
#include <glm/vec2.hpp>

#include "falling_sand/sim/grid/cell.h"

namespace pokeable::falling_sand {

/// In the order of the options of the choice named "worldSize". The first three have about 50,000, 200,000
/// and 800,000 cells, shaped to the window. The last is 2048 by 1024.
enum class WorldSize : std::uint8_t { small, medium, large, huge };

/// `room` is the width and height that the world is to fill, in any unit.
Point cells_of(WorldSize size, glm::vec2 room);

/// The choice that a world of any size is most like.
WorldSize nearest_size(Point cells);

/// The valid size that is nearest to `cells`. One that has too many keeps its width.
Point clamp_size(Point cells);

}  // namespace pokeable::falling_sand
