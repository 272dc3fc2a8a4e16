// How the creatures look, a cell at a time.
#pragma once

#include <span>
#include <string_view>

#include "falling_sand/sim/state.h"

namespace pokeable::falling_sand {

/// It faces right. Each digit is a colour, counted from `first_colour` in shaders/finishes.wgsl.
struct Sprite {
  std::span<const std::string_view> rows;
  /// The cell that is at the creature's position.
  Point anchor;
  int first_colour = 0;
};

Sprite sprite_of(const Creature& creature, std::uint32_t tick);

}  // namespace pokeable::falling_sand
