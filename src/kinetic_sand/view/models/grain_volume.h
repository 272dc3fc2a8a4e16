// A tiling block of packed grains, baked once. Looking the grain up in three dimensions means that it has no
// seams, and that any cut shows more of it.
#pragma once

#include "engine/gpu/device.h"

namespace pokeable::sand_models {

struct GrainVolume {
  /// The offset from the middle of the nearest grain, then a random tone for that grain.
  gpu::Texture shapes;
  /// Four more random numbers for the same grain, one for each colour.
  gpu::Texture dice;
};

GrainVolume bake_grain_volume(gpu::Device& device);

}  // namespace pokeable::sand_models
