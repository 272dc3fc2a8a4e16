// Turns a picture into a world, with each pixel as the material that is nearest to it in colour.
#pragma once

#include <cstdint>
#include <span>

#include "falling_sand/sim/materials/materials.h"
#include "falling_sand/sim/state.h"

namespace pokeable::falling_sand {

struct Picture {
  /// At least one pixel each way.
  Point size;
  /// Four bytes for each pixel, in rows from the top: sRGB, with alpha that is not multiplied in.
  std::span<const std::uint8_t> rgba;
};

/// The picture is scaled to fit and keeps its shape. It is centred, and stands on the floor. The world's size
/// must be valid.
State state_from_picture(const Picture& picture, const Materials& materials, Point world_size,
                         std::uint32_t seed);

}  // namespace pokeable::falling_sand
