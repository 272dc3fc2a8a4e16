// How often clumps and crumbs move. They are most of the work of a collapse, so on the coarse grid they take
// fewer and longer steps: half as many for a clump, and a quarter as many for a crumb.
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

/// Crumbs take turns, so that each of the rubble's steps moves as many of them.
constexpr int crumb_turns = fine_or_coarse(1, 2);
constexpr int ticks_per_crumb_step = crumb_turns * ticks_per_rubble_step;
constexpr float crumb_step_s = ticks_per_crumb_step * tick_s;

/// The ticks since a crumb's last step. Any number that is its own for life decides its `turn`.
constexpr int ticks_into_crumb_step(std::uint32_t tick, std::uint32_t turn) {
  return static_cast<int>((tick - 1 + turn * ticks_per_rubble_step) % ticks_per_crumb_step);
}

constexpr float crumb_lead_s(std::uint32_t tick, std::uint32_t turn) {
  return static_cast<float>(ticks_per_crumb_step - 1 - ticks_into_crumb_step(tick, turn)) * tick_s;
}

}  // namespace pokeable::kinetic_sand
