// Four floats at once. Only operations that round alike on every platform are offered.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <glm/vec3.hpp>

namespace pokeable {

using Lanes = float __attribute__((vector_size(16)));
/// What comparing two `Lanes` gives: all ones where the comparison holds.
using LaneMask = int __attribute__((vector_size(16)));
using Words = std::uint32_t __attribute__((vector_size(16)));

inline constexpr int lane_count = 4;

inline Lanes splat(float value) {
  return Lanes{value, value, value, value};
}
/// These two take any kind of vector.
template <typename Vector>
Vector lane_max(Vector first, Vector second) {
  return first < second ? second : first;
}
template <typename Vector>
Vector lane_min(Vector first, Vector second) {
  return second < first ? second : first;
}
inline Lanes lane_sqrt(Lanes value) {
#if defined(__clang__)
  return __builtin_elementwise_sqrt(value);
#else
  return Lanes{std::sqrt(value[0]), std::sqrt(value[1]), std::sqrt(value[2]), std::sqrt(value[3])};
#endif
}
inline Lanes lane_floor(Lanes value) {
#if defined(__clang__)
  return __builtin_elementwise_floor(value);
#else
  return Lanes{std::floor(value[0]), std::floor(value[1]), std::floor(value[2]), std::floor(value[3])};
#endif
}
/// Rounds towards zero.
inline LaneMask to_ints(Lanes value) {
  return __builtin_convertvector(value, LaneMask);
}
/// Each must be under 2^31, since converting signed numbers is much the faster.
inline Lanes to_floats(Words value) {
  return __builtin_convertvector(std::bit_cast<LaneMask>(value), Lanes);
}
inline bool any_lane(LaneMask mask) {
#if defined(__clang__)
  return __builtin_reduce_or(mask) != 0;
#else
  return (mask[0] | mask[1] | mask[2] | mask[3]) != 0;
#endif
}
inline float lane_sum(Lanes value) {
  return (value[0] + value[1]) + (value[2] + value[3]);
}

/// One point in the first three lanes.
inline Lanes to_lanes(const glm::vec3& point, float fourth = 0.0f) {
  return Lanes{point.x, point.y, point.z, fourth};
}
inline Lanes to_lanes(const glm::ivec3& place) {
  return __builtin_convertvector((LaneMask{place.x, place.y, place.z, 0}), Lanes);
}
inline glm::vec3 to_vec3(Lanes lanes) {
  return {lanes[0], lanes[1], lanes[2]};
}

inline void transpose(Lanes& first, Lanes& second, Lanes& third, Lanes& fourth) {
  const Lanes low_front = __builtin_shufflevector(first, second, 0, 4, 1, 5);
  const Lanes low_back = __builtin_shufflevector(third, fourth, 0, 4, 1, 5);
  const Lanes high_front = __builtin_shufflevector(first, second, 2, 6, 3, 7);
  const Lanes high_back = __builtin_shufflevector(third, fourth, 2, 6, 3, 7);
  first = __builtin_shufflevector(low_front, low_back, 0, 1, 4, 5);
  second = __builtin_shufflevector(low_front, low_back, 2, 3, 6, 7);
  third = __builtin_shufflevector(high_front, high_back, 0, 1, 4, 5);
  fourth = __builtin_shufflevector(high_front, high_back, 2, 3, 6, 7);
}

/// Four vectors, one to a lane.
struct LaneVector {
  Lanes x;
  Lanes y;
  Lanes z;
};

inline LaneVector operator+(const LaneVector& first, const LaneVector& second) {
  return {first.x + second.x, first.y + second.y, first.z + second.z};
}
inline LaneVector operator-(const LaneVector& first, const LaneVector& second) {
  return {first.x - second.x, first.y - second.y, first.z - second.z};
}
inline LaneVector operator*(const LaneVector& vector, Lanes scale) {
  return {vector.x * scale, vector.y * scale, vector.z * scale};
}
inline LaneVector operator*(const LaneVector& vector, float scale) {
  return vector * splat(scale);
}
inline Lanes dot(const LaneVector& first, const LaneVector& second) {
  return first.x * second.x + first.y * second.y + first.z * second.z;
}
inline LaneVector cross(const LaneVector& first, const LaneVector& second) {
  return {first.y * second.z - first.z * second.y, first.z * second.x - first.x * second.z,
          first.x * second.y - first.y * second.x};
}

}  // namespace pokeable
