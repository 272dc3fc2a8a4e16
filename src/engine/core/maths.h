// Small functions built from arithmetic and square roots alone. The system's libm rounds differently from
// platform to platform, so simulations use these instead.
#pragma once

#include <algorithm>
#include <cmath>

#include <glm/glm.hpp>

namespace pokeable {

constexpr float pi = 3.14159265f;

constexpr float square(float value) {
  return value * value;
}
constexpr float cube(float value) {
  return value * value * value;
}
constexpr float saturate(float value) {
  return std::clamp(value, 0.0f, 1.0f);
}
constexpr float blend(float from, float to, float share) {
  return from + (to - from) * share;
}

/// 0 at `from`, 1 at `to`, and level at both. `from` may be the larger.
constexpr float smooth_ramp(float from, float to, float value) {
  const float share = saturate((value - from) / (to - from));
  return share * share * (3.0f - 2.0f * share);
}

inline int floor_to_int(float value) {
  return static_cast<int>(std::floor(value));
}
inline int round_to_int(float value) {
  return floor_to_int(value + 0.5f);
}

/// Taylor series, good to 2e-4 within a quarter turn of zero.
constexpr float sine(float radians) {
  const float squared = radians * radians;
  return radians * (1.0f - squared / 6.0f * (1.0f - squared / 20.0f * (1.0f - squared / 42.0f)));
}

/// Taylor series, good to 3e-5 within a quarter turn of zero.
constexpr float cosine(float radians) {
  const float squared = radians * radians;
  const float tail = 1.0f - squared / 30.0f * (1.0f - squared / 56.0f);
  return 1.0f - squared / 2.0f * (1.0f - squared / 12.0f * tail);
}

/// Newton's method from value^(5/16). Zero for anything that is not positive.
inline float cube_root(float value) {
  if (value <= 0.0f) {
    return 0.0f;
  }
  const float fourth_root = std::sqrt(std::sqrt(value));
  float root = fourth_root * std::sqrt(std::sqrt(fourth_root));
  for (int iteration = 0; iteration < 3; ++iteration) {
    root = (2.0f * root + value / (root * root)) / 3.0f;
  }
  return root;
}

inline float sphere_radius(float volume) {
  return cube_root(volume * 0.75f / pi);
}

template <typename Vector>
float length_squared(const Vector& vector) {
  return glm::dot(vector, vector);
}

template <typename Vector>
Vector normalize_or(const Vector& vector, const Vector& fallback) {
  const float squared = length_squared(vector);
  return squared > 1e-20f ? vector / std::sqrt(squared) : fallback;
}

template <typename Vector>
Vector limit_length(const Vector& vector, float limit) {
  const float squared = length_squared(vector);
  return squared > limit * limit ? vector * (limit / std::sqrt(squared)) : vector;
}

/// A point seen from above: its x and z.
inline glm::vec2 plan(const glm::vec3& point) {
  return {point.x, point.z};
}
inline glm::vec3 at_height(const glm::vec2& point, float height) {
  return {point.x, height, point.y};
}
inline glm::vec2 perpendicular(const glm::vec2& vector) {
  return {-vector.y, vector.x};
}

constexpr glm::vec3 up{0.0f, 1.0f, 0.0f};

}  // namespace pokeable
