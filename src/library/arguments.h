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

/// Turns seconds into whole ticks, and keeps the rest.
class TickDebt {
 public:
  long take(double seconds, int ticks_per_second) {
    constexpr double longest_step_s = 86400.0;
    constexpr double rounding_slack = 1e-6;
    owed_ += within(seconds, 0.0, longest_step_s, "seconds") * ticks_per_second;
    const double whole = std::floor(owed_ + rounding_slack);
    owed_ -= whole;
    return static_cast<long>(whole);
  }

 private:
  double owed_ = 0.0;
};

}  // namespace pokeable::library
