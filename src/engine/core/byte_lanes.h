// Sixteen bytes, or eight 16-bit numbers, at once. Comparing two vectors gives all ones where it holds.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "engine/core/lanes.h"

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__SSSE3__)
#include <tmmintrin.h>
#endif

namespace pokeable {

using Bytes = std::uint8_t __attribute__((vector_size(16)));
using SignedBytes = std::int8_t __attribute__((vector_size(16)));
using Shorts = std::int16_t __attribute__((vector_size(16)));

inline constexpr int byte_lane_count = 16;
inline constexpr int short_lane_count = 8;

template <typename Vector>
Vector load_lanes(const void* address) {
  Vector lanes;
  std::memcpy(&lanes, address, sizeof lanes);
  return lanes;
}
inline Bytes load_bytes(const std::uint8_t* address) {
  return load_lanes<Bytes>(address);
}
template <typename Vector>
void store_lanes(void* address, Vector lanes) {
  std::memcpy(address, &lanes, sizeof lanes);
}

inline Bytes splat_byte(int value) {
  return Bytes{} + static_cast<std::uint8_t>(value);
}
inline Bytes masked(Bytes values, SignedBytes mask) {
  return values & std::bit_cast<Bytes>(mask);
}
inline Bytes choose(SignedBytes mask, Bytes if_set, Bytes otherwise) {
  return otherwise ^ masked(if_set ^ otherwise, mask);
}

/// These stop at 255 and at 0.
inline Bytes saturating_add(Bytes first, Bytes second) {
#if defined(__clang__)
  return __builtin_elementwise_add_sat(first, second);
#else
  return first + lane_min(second, ~first);
#endif
}
inline Bytes saturating_subtract(Bytes first, Bytes second) {
#if defined(__clang__)
  return __builtin_elementwise_sub_sat(first, second);
#else
  return first - lane_min(first, second);
#endif
}

/// Bit n is set where lane n of the mask is.
inline unsigned lane_bits(SignedBytes mask) {
#if defined(__wasm_simd128__)
  return wasm_i8x16_bitmask(std::bit_cast<v128_t>(mask));
#elif defined(__SSSE3__)
  return static_cast<unsigned>(_mm_movemask_epi8(std::bit_cast<__m128i>(mask)));
#else
  unsigned bits = 0;
  for (int lane = 0; lane < byte_lane_count; ++lane) {
    bits |= (mask[lane] & 1U) << lane;
  }
  return bits;
#endif
}
inline bool any_byte(SignedBytes mask) {
  return lane_bits(mask) != 0;
}

/// The entry of `table` that each index names. One of 16 or more gives 0.
inline Bytes shuffle_bytes(Bytes table, Bytes indices) {
#if defined(__wasm_simd128__)
  return std::bit_cast<Bytes>(
      wasm_i8x16_swizzle(std::bit_cast<v128_t>(table), std::bit_cast<v128_t>(indices)));
#elif defined(__SSSE3__)
  // The instruction gives 0 only from 128 up.
  const Bytes raised = saturating_add(indices, splat_byte(128 - byte_lane_count));
  return std::bit_cast<Bytes>(
      _mm_shuffle_epi8(std::bit_cast<__m128i>(table), std::bit_cast<__m128i>(raised)));
#else
  Bytes entries{};
  for (int lane = 0; lane < byte_lane_count; ++lane) {
    entries[lane] = indices[lane] < byte_lane_count ? table[indices[lane]] : 0;
  }
  return entries;
#endif
}

/// `value` times `share` / 32768, rounded to the nearest.
constexpr int scale_q15(int value, int share) {
  return (value * share + 0x4000) >> 15;
}
inline Shorts scale_q15(Shorts values, Shorts shares) {
#if defined(__wasm_simd128__)
  return std::bit_cast<Shorts>(
      wasm_i16x8_q15mulr_sat(std::bit_cast<v128_t>(values), std::bit_cast<v128_t>(shares)));
#elif defined(__SSSE3__)
  return std::bit_cast<Shorts>(
      _mm_mulhrs_epi16(std::bit_cast<__m128i>(values), std::bit_cast<__m128i>(shares)));
#else
  for (int lane = 0; lane < short_lane_count; ++lane) {
    values[lane] = static_cast<std::int16_t>(scale_q15(values[lane], shares[lane]));
  }
  return values;
#endif
}

/// The first eight bytes, or the last eight, each as a 16-bit number.
inline Shorts widen(Bytes bytes, int half) {
  const auto chosen = half == 0 ? __builtin_shufflevector(bytes, bytes, 0, 1, 2, 3, 4, 5, 6, 7)
                                : __builtin_shufflevector(bytes, bytes, 8, 9, 10, 11, 12, 13, 14, 15);
  return __builtin_convertvector(chosen, Shorts);
}
/// The low byte of each number.
inline Bytes narrow(Shorts first, Shorts second) {
  return __builtin_shufflevector(std::bit_cast<Bytes>(first), std::bit_cast<Bytes>(second), 0, 2, 4, 6, 8, 10,
                                 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
}

/// The low byte of each of four numbers.
template <typename FourBytes>
FourBytes pack_bytes(LaneMask numbers) {
  const auto bytes = std::bit_cast<Bytes>(numbers);
  const Bytes packed =
      __builtin_shufflevector(bytes, bytes, 0, 4, 8, 12, 0, 4, 8, 12, 0, 4, 8, 12, 0, 4, 8, 12);
  return std::bit_cast<FourBytes>(std::bit_cast<Words>(packed)[0]);
}

/// A byte for each byte, which can be looked up for a whole vector. That costs a shuffle for every sixteen
/// entries, up to the last that is not 0, and never less than two.
class ByteTable {
 public:
  void set(std::uint8_t index, int value) {
    entries_[index] = static_cast<std::uint8_t>(value);
    if (value != 0 && index >= used_) used_ = index + 1;
  }

  std::uint8_t operator[](std::uint8_t index) const { return entries_[index]; }
  Bytes operator[](Bytes indices) const {
    // Most tables end within these two, and a loop would cost more than they do.
    Bytes found = look_up_from(0, indices) | look_up_from(byte_lane_count, indices);
#pragma nounroll
    for (int first = 2 * byte_lane_count; first < used_; first += byte_lane_count) {
      found |= look_up_from(first, indices);
    }
    return found;
  }

 private:
  Bytes look_up_from(int first, Bytes indices) const {
    return shuffle_bytes(load_bytes(&entries_[first]), indices - splat_byte(first));
  }

  std::array<std::uint8_t, 256> entries_{};
  int used_ = 0;
};

}  // namespace pokeable
