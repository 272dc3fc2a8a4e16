// The tray as it starts: a layered loaf on a thin bed of mixed sand.
#pragma once

#include <cstdint>

#include "kinetic_sand/sim/grid/sand_grid.h"

namespace pokeable::kinetic_sand {

constexpr glm::vec2 loaf_half_size_cm{11.0f, 4.5f};
constexpr float loaf_top_cm = 8.3f;

/// Empties the grid and fills it afresh. The seed varies the dents, the layer lines and the bed.
void lay_out_loaf(SandGrid& grid, std::uint32_t seed);

/// Puts the bed's rows back as `lay_out_loaf` made them, and leaves the rest.
void restore_bed(SandGrid& grid, std::uint32_t seed);

}  // namespace pokeable::kinetic_sand
