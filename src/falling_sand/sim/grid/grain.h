// The grain of a world: bits that belong to a place, from which a cell that is laid there takes its tone and
// heading. A world file predicts them rather than storing them, so a cell that has never moved costs it
// almost nothing. They are part of that format, and must never change.
#pragma once

#include <cstdint>

#include "engine/core/hash.h"
#include "falling_sand/sim/grid/cell.h"

namespace pokeable::falling_sand {

constexpr std::uint32_t grain_at(std::uint32_t seed, Point place) {
  return hash(hash(seed) + static_cast<std::uint32_t>(place.y * 4096 + place.x));
}

}  // namespace pokeable::falling_sand
