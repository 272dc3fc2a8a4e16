// Hashed randomness: integer arithmetic only, so that every platform draws the same numbers.
#pragma once

#include <bit>
#include <cstdint>

#include <glm/vec3.hpp>

namespace pokeable {

/// `Word` is `std::uint32_t`, or a vector of them.
template <typename Word>
constexpr Word hash_word(Word value) {
  value ^= value >> 16;
  value *= 0x7feb352dU;
  value ^= value >> 15;
  value *= 0x846ca68bU;
  return value ^ (value >> 16);
}

constexpr std::uint32_t hash(std::uint32_t value) {
  return hash_word(value);
}

constexpr std::uint32_t hash(std::uint32_t first, std::uint32_t second) {
  return hash(first * 0x9e3779b1U + hash(second));
}

/// Maps hashed bits to [0, 1).
constexpr float to_unit(std::uint32_t bits) {
  return static_cast<float>(bits >> 8) * 0x1p-24f;
}

/// Maps hashed bits to three independent numbers in [-1, 1).
inline glm::vec3 to_signed_vector(std::uint32_t bits) {
  return glm::vec3(bits & 1023U, (bits >> 10) & 1023U, (bits >> 20) & 1023U) / 512.0f - 1.0f;
}

/// A stream of hashed numbers. Draw each in a statement of its own: the order in which a call's arguments
/// are evaluated differs between compilers.
class Random {
 public:
  explicit Random(std::uint32_t seed = 0) : state_(hash(seed)) {}

  std::uint32_t bits() { return hash(state_ += 0x9e3779b9U); }
  float unit() { return to_unit(bits()); }
  float between(float low, float high) { return low + (high - low) * unit(); }
  int below(int limit) { return static_cast<int>(bits() % static_cast<std::uint32_t>(limit)); }
  bool chance(float probability) { return unit() < probability; }
  glm::vec3 signed_vector() { return to_signed_vector(bits()); }

 private:
  std::uint32_t state_;
};

/// Folds a simulation's state into 64 bits, for comparing runs.
class StateHash {
 public:
  void add(std::uint64_t value) { state_ = std::rotl(state_ ^ value, 27) * 0x9e3779b97f4a7c15ULL + 1; }
  void add(const glm::vec3& vector) {
    for (int axis = 0; axis < 3; ++axis) {
      add(std::bit_cast<std::uint32_t>(vector[axis]));
    }
  }
  [[nodiscard]] std::uint64_t value() const { return state_; }

 private:
  std::uint64_t state_ = 0;
};

}  // namespace pokeable
