// Bytes and numbers, as series of choices for the range coder.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>

#include "falling_sand/sim/saving/range_coder.h"

namespace pokeable::falling_sand::saving {

/// Codes the highest bit first, and each with a model that the earlier bits choose.
class ByteModel {
 public:
  template <typename Coder>
  std::uint8_t code(Coder& coder, std::uint8_t byte) {
    unsigned node = 1;
    for (int bit = 7; bit >= 0; --bit) {
      node = 2 * node + coder.code(nodes_[node], (byte >> bit & 1) != 0);
    }
    return static_cast<std::uint8_t>(node);
  }

 private:
  std::array<BitModel, 256> nodes_;
};

/// For a number that is likely to be near 0, and whose magnitude has at most `MostBits` bits. It codes how
/// many there are, then the sign, and then the bits after the first.
template <int MostBits>
class NumberModel {
 public:
  template <typename Coder>
  int code(Coder& coder, int number) {
    const auto wanted = static_cast<unsigned>(std::abs(number));
    int width = 0;
    while (width < MostBits && coder.code(is_wider_[width], wanted >> width != 0)) {
      ++width;
    }
    if (width == 0) return 0;
    const bool is_negative = coder.code(is_negative_, number < 0);
    int magnitude = 1;
    for (int bit = width - 2; bit >= 0; --bit) {
      magnitude = 2 * magnitude + coder.code(bits_[width - 1][bit], (wanted >> bit & 1U) != 0);
    }
    return is_negative ? -magnitude : magnitude;
  }

 private:
  std::array<BitModel, MostBits> is_wider_;
  BitModel is_negative_;
  std::array<std::array<BitModel, MostBits>, MostBits> bits_;
};

}  // namespace pokeable::falling_sand::saving
