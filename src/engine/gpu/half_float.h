// Texels for the 16f formats.
#pragma once

#include <bit>
#include <cstdint>

#include "engine/core/lanes.h"

namespace pokeable::gpu {

using HalfTexel = std::uint16_t __attribute__((vector_size(8)));

/// Rounds to the nearest. What is too small for a normal half becomes zero, and what is too large is capped.
inline HalfTexel to_half_texel(Lanes values) {
  constexpr float largest = 65504.0f;
  constexpr int dropped_bits = 13;
  constexpr int exponent_shift = (127 - 15) << 10;
  constexpr int least_normal = 1 << 10;
  const auto bits = std::bit_cast<LaneMask>(lane_max(lane_min(values, splat(largest)), splat(-largest)));
  const LaneMask size = (((bits & 0x7fffffff) + (1 << (dropped_bits - 1))) >> dropped_bits) - exponent_shift;
  return __builtin_convertvector((size & (size >= least_normal)) | ((bits >> 16) & 0x8000), HalfTexel);
}

}  // namespace pokeable::gpu
