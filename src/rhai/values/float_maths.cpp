#include "rhai/values/float_maths.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>

namespace pokeable::rhai::maths {
namespace {

using std::numbers::ln2;
using std::numbers::pi;

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

// Constants split into parts. The leading ones are short, so their products with a small integer are exact.
constexpr double ln2_head = 0x1.62e42feep-1;
constexpr double ln2_tail = 0x1.a39ef35793c76p-33;
constexpr double quarter_turn_head = 0x1.921fb544p+0;
constexpr double quarter_turn_middle = 0x1.0b4611a6p-34;
constexpr double quarter_turn_tail = 0x1.3198a2e037073p-69;

/// Past this, adding 1 to a square changes nothing.
constexpr double huge = 1e9;

/// 1 + s/(n (n+1)) (1 + s/((n+2) (n+3)) (...)), from n = `first`: the Taylor series of cos, sin and sinh.
double factorial_series(double square, int first) {
  double sum = 1.0;
  for (int n = first + 18; n >= first; n -= 2) {
    sum = 1.0 + square / (n * (n + 1)) * sum;
  }
  return sum;
}

/// 1/3 + s/5 + s²/7 + ...: what follows the first term in the series of atan and atanh, for |s| < 0.04.
double odd_series_tail(double square) {
  double sum = 0.0;
  for (int n = 25; n >= 3; n -= 2) {
    sum = 1.0 / n + square * sum;
  }
  return sum;
}

/// The sine of an angle that is `quarter_turns` further on.
double shifted_sine(double radians, int quarter_turns) {
  if (!std::isfinite(radians)) return not_a_number;
  if (std::abs(radians) > 1e15) {
    int exponent = 0;
    radians = std::frexp(radians, &exponent) * 1e15;  // No digit of the result is known by now.
  }
  const double turns = std::floor(radians / (pi / 2) + 0.5);
  const double rest =
      radians - turns * quarter_turn_head - turns * quarter_turn_middle - turns * quarter_turn_tail;
  const std::int64_t quadrant = static_cast<std::int64_t>(turns) + quarter_turns;
  const double value =
      quadrant & 1 ? factorial_series(-rest * rest, 1) : rest * factorial_series(-rest * rest, 2);
  return quadrant & 2 ? -value : value;
}

/// ln(1 + x), which keeps the digits of a small x by allowing for the rounding of the sum.
double ln_of_one_plus(double x) {
  const double sum = 1.0 + x;
  if (sum == 1.0 || sum == infinity) return x;
  return ln(sum) * (x / (sum - 1.0));
}

double whole_power(double base, unsigned exponent) {
  double product = 1.0;
  for (; exponent > 0; exponent /= 2, base *= base) {
    if (exponent % 2 == 1) product *= base;
  }
  return product;
}

}  // namespace

double sin(double radians) {
  return shifted_sine(radians, 0);
}

double cos(double radians) {
  return shifted_sine(radians, 1);
}

double tan(double radians) {
  return sin(radians) / cos(radians);
}

double asin(double sine) {
  return atan2(sine, std::sqrt((1.0 - sine) * (1.0 + sine)));
}

double acos(double cosine) {
  return atan2(std::sqrt((1.0 - cosine) * (1.0 + cosine)), cosine);
}

double atan(double tangent) {
  if (std::abs(tangent) > 1.0) return std::copysign(pi / 2, tangent) - atan(1.0 / tangent);
  if (std::abs(tangent) == 1.0) return tangent * (pi / 4);
  // Halving the angle twice brings its tangent below 0.2.
  for (int halving = 0; halving < 2; ++halving) {
    tangent /= 1.0 + std::sqrt(1.0 + tangent * tangent);
  }
  const double square = -tangent * tangent;
  return 4.0 * (tangent + tangent * square * odd_series_tail(square));
}

double atan2(double y, double x) {
  if (std::isnan(x) || std::isnan(y)) return not_a_number;
  const double slope = std::abs(x) == std::abs(y) ? 1.0 : std::abs(y / x);
  const double acute = y == 0.0 ? 0.0 : atan(slope);
  return std::copysign(std::signbit(x) ? pi - acute : acute, y);
}

double sinh(double x) {
  return std::abs(x) < 1.0 ? x * factorial_series(x * x, 2) : (exp(x) - exp(-x)) / 2.0;
}

double cosh(double x) {
  return (exp(x) + exp(-x)) / 2.0;
}

double tanh(double x) {
  return std::abs(x) > 20.0 ? std::copysign(1.0, x) : sinh(x) / cosh(x);
}

double asinh(double x) {
  const double size = std::abs(x);
  if (size > huge) return std::copysign(ln(size) + ln2, x);
  return std::copysign(ln_of_one_plus(size + x * x / (1.0 + std::sqrt(1.0 + x * x))), x);
}

double acosh(double x) {
  if (x < 1.0) return not_a_number;
  return x > huge ? ln(x) + ln2 : ln_of_one_plus(x - 1.0 + std::sqrt((x - 1.0) * (x + 1.0)));
}

double atanh(double x) {
  const double size = std::abs(x);
  return std::copysign(ln_of_one_plus(2.0 * size / (1.0 - size)) / 2.0, x);
}

double exp(double x) {
  if (std::isnan(x)) return x;
  if (std::abs(x) > 750.0) return x > 0.0 ? infinity : 0.0;
  const double doublings = std::floor(x / ln2 + 0.5);
  const double rest = x - doublings * ln2_head - doublings * ln2_tail;
  double sum = 1.0;
  for (int n = 14; n >= 1; --n) {
    sum = 1.0 + rest / n * sum;
  }
  // In two steps, so that only a plain multiplication can round into the subnormal numbers.
  const int half = static_cast<int>(doublings) / 2;
  return std::ldexp(sum, half) * std::ldexp(1.0, static_cast<int>(doublings) - half);
}

double ln(double x) {
  if (x == 0.0) return -infinity;
  if (x < 0.0) return not_a_number;
  if (!std::isfinite(x)) return x;
  int doublings = 0;
  double mantissa = std::frexp(x, &doublings);
  if (mantissa < std::numbers::sqrt2 / 2) {
    mantissa *= 2.0;
    --doublings;
  }
  // ln m = 2 atanh r, where r = (m - 1) / (m + 1). Also 2r = (m - 1) (1 - r), whose leading part is exact.
  const double excess = mantissa - 1.0;
  const double ratio = excess / (mantissa + 1.0);
  const double square = ratio * ratio;
  const double correction = ratio * (excess - 2.0 * square * odd_series_tail(square));
  return doublings * ln2_head + (excess - (correction - doublings * ln2_tail));
}

double log10(double x) {
  const double estimate = ln(x) / std::numbers::ln10;
  const double nearest = std::floor(estimate + 0.5);
  return power(10.0, nearest) == x ? nearest : estimate;
}

double power(double base, double exponent) {
  if (base == 1.0 || exponent == 0.0) return 1.0;
  const double size = std::abs(exponent);
  const bool is_whole = size == std::floor(size);
  if (is_whole && size <= 1024.0) {
    const double product = whole_power(base, static_cast<unsigned>(size));
    return exponent < 0.0 ? 1.0 / product : product;
  }
  if (base < 0.0 && is_whole) {
    const bool is_odd = size / 2.0 != std::floor(size / 2.0);
    return is_odd ? -power(-base, exponent) : power(-base, exponent);
  }
  return exponent == 0.5 ? std::sqrt(base) : exp(exponent * ln(base));
}

double hypot(double x, double y) {
  if (std::isinf(x) || std::isinf(y)) return infinity;
  // Scaling by a power of two is exact, and keeps the squares within range.
  const double larger = std::max(std::abs(x), std::abs(y));
  double scale = 1.0;
  if (larger > 0x1p500) scale = 0x1p-600;
  if (larger < 0x1p-500) scale = 0x1p600;
  x *= scale;
  y *= scale;
  return std::sqrt(x * x + y * y) / scale;
}

}  // namespace pokeable::rhai::maths
