// How often clumps and crumbs move. They are most of the work of a collapse, so on the coarse grid they take
// half as many steps, each twice as long.
#pragma once

#include <cstdint>

#include "kinetic_sand/sim/grid/layout.h"

namespace pokeable::kinetic_sand {

constexpr int ticks_per_rubble_step = fine_or_coarse(1, 2);
constexpr float rubble_step_s = ticks_per_rubble_step * tick_s;

/// A step is taken on the first of its ticks, so that a picture can be drawn anywhere along it.
constexpr bool rubble_steps_on(std::uint32_t tick) {
  return (tick - 1) % ticks_per_rubble_step == 0;
}

/// How far the rubble is then ahead of a tick.
constexpr float rubble_lead_s(std::uint32_t tick) {
  return static_cast<float>(ticks_per_rubble_step - 1 - (tick - 1) % ticks_per_rubble_step) * tick_s;
}

}  // namespace pokeable::kinetic_sand
