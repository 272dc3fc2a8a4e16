// What the library does with a caller's numbers.
#pragma once

#include <algorithm>
#include <cmath>
#include <glm/vec3.hpp>
#include <stdexcept>
#include <string>

#include "pokeable/geometry.h"

namespace pokeable::library {

/// Clamped, unless it is not finite.
template <typename Number>
Number within(Number number, Number least, Number most, const char* name) {
  if (!std::isfinite(number)) throw std::invalid_argument(std::string(name) + " is not a finite number");
  return std::clamp(number, least, most);
}

inline Vec3 to_public(const glm::vec3& point) {
  return {point.x, point.y, point.z};
}

inline double step_length(double seconds) {
  constexpr double longest_step_s = 86400.0;
  return within(seconds, 0.0, longest_step_s, "seconds");
}

}  // namespace pokeable::library
