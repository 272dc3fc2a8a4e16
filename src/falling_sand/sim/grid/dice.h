// The randomness of one tick: a hash of the seed, the tick, the place and what it is drawn for.
#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/core/hash.h"
#include "falling_sand/sim/grid/cell.h"

namespace pokeable::falling_sand {

/// Draws for different purposes are independent.
enum class Purpose : std::uint8_t {
  speeding,
  sinking,
  floating,
  parting,
  order,
  pressing,
  tumbling,
  drifting,
  rolling,
  changing,
  reacting,
  applying,
  levelling,
  sparse_work,
  editing,
  scripting,
  blowing_down
};

/// A chance in 255ths, to be compared with a roll: it comes up when the roll is less.
constexpr std::uint8_t odds(float chance) {
  // It rounds up, so that the faintest chance is not lost.
  const float share = std::clamp(chance, 0.0f, 1.0f) * 255.0f;
  const auto whole = static_cast<std::uint8_t>(share);
  return share > whole ? whole + 1 : whole;
}

/// The golden ratio spreads the rolls of any run of numbers evenly.
constexpr std::uint32_t evenly_spread_roll(std::uint32_t number) {
  return number * 0x9e3779b9U >> 24;
}

class Dice {
 public:
  Dice(std::uint32_t seed, std::uint32_t tick) : key_(hash(seed, tick)) {}

  std::uint32_t bits(Purpose purpose, Point place) const {
    return hash(key_ + static_cast<std::uint32_t>(purpose) * 0x9e3779b9U +
                static_cast<std::uint32_t>(place.x) * 0x8da6b343U +
                static_cast<std::uint32_t>(place.y) * 0xd8163841U);
  }
  Random stream(Purpose purpose, Point place) const { return Random(bits(purpose, place)); }

  /// A roll from 0 to 254 for each cell of a row. The rows are windows, at hashed places, on one shuffled
  /// deck, so sixteen rolls cost one load.
  const std::uint8_t* rolls(Purpose purpose, int y) const {
    return deck() + bits(purpose, {-1, y}) % deck_size;
  }

 private:
  static constexpr std::uint32_t deck_size = 255 * 16;
  static const std::uint8_t* deck();

  std::uint32_t key_;
};

}  // namespace pokeable::falling_sand
