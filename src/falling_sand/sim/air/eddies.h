// The eddies that climb with a gas, and bend it this way and that. They sway rather than travel sideways,
// which would carry it along.
#pragma once

#include <array>
#include <cstdint>

#include "engine/core/hash.h"
#include "falling_sand/sim/air/wind.h"
#include "falling_sand/sim/grid/dice.h"

namespace pokeable::falling_sand {

/// The eddies along one row, on one tick.
class Eddies {
 public:
  Eddies(std::uint32_t seed, std::uint32_t tick, int y)
      : sway_start_(hash(seed)),
        sway_size_(wave(tick, 256)),
        swirl_start_(evenly_spread_roll(seed) + 7 * y + 3 * tick) {}

  /// Rightwards, from -128 to 128.
  int push_at(int x) const {
    const int sway = tabulated_wave(5 * x + sway_start_) * sway_size_ / 768;
    return tabulated_wave(2 * (swirl_start_ + sway)) / 2;
  }

 private:
  static int tabulated_wave(std::uint32_t time) {
    constexpr int period = 512;
    static constexpr auto heights = [] {
      std::array<std::int16_t, period> table{};
      for (int step = 0; step < period; ++step) {
        table[step] = static_cast<std::int16_t>(wave(step, period));
      }
      return table;
    }();
    return heights[time % period];
  }

  std::uint32_t sway_start_;
  int sway_size_;
  std::uint32_t swirl_start_;
};

}  // namespace pokeable::falling_sand
