// The heat pass. Each cell's next heat follows from its material and from the last heat of itself and its
// four neighbours. Every cell also loses a quarter of a degree a tick, so that warmth ends and tiles sleep.
#pragma once

#include <span>

#include "falling_sand/sim/scene.h"

namespace pokeable::falling_sand {

Heat next_heat(const Scene& scene, Index at);

/// Writes the next heat of the sixteen cells from `first` into `next`, which is laid out like the grid.
/// Returns whether any is not 0.
bool conduct_strip(const Scene& scene, Index first, std::span<Heat> next);

}  // namespace pokeable::falling_sand
