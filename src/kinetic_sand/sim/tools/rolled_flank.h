// The sides of rolled sand. The pin polishes only what it touches: what it squeezes out cracks at the
// shoulder, and below that bulges and crumbles. Slopes are rise over run.
#pragma once

#include "engine/core/noise.h"
#include "kinetic_sand/sim/grid/sand_grid.h"

namespace pokeable::kinetic_sand {

constexpr float shoulder_slope = 0.3f;
constexpr float flank_slope = 0.6f;

/// The surface of the top and of its shoulder.
inline Skin rolled_skin(float slope) {
  return slope > shoulder_slope ? Skin::crazed : Skin::pressed;
}

/// How far a flank stands above an even slope.
inline float flank_lump_cm(const glm::vec2& place_cm, float slope) {
  constexpr float lump_size_cm = 0.7f;
  constexpr float lump_reach_cm = 0.26f;
  constexpr float steepest_lumpy_slope = 3.0f;
  if (slope < flank_slope) return 0.0f;
  return lump_reach_cm * std::min(slope, steepest_lumpy_slope) *
         noise(off_axis(at_height(place_cm, 0.0f)) / lump_size_cm, 55);
}

}  // namespace pokeable::kinetic_sand
