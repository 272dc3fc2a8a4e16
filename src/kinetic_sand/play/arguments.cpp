#include "kinetic_sand/play/arguments.h"

#include "engine/toy/controls.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr float slow_cm_s = 15.0f;
constexpr float fast_cm_s = 120.0f;
constexpr double slowest_cm_s = 0.5;
constexpr double fastest_cm_s = 1000.0;
constexpr double furthest_cm = 50.0;

}  // namespace

glm::vec2 Arguments::point(std::size_t index) {
  const double x = number(index, "x", -furthest_cm, furthest_cm);
  return {x, number(index + 1, "z", -furthest_cm, furthest_cm)};
}

std::vector<glm::vec2> Arguments::points(std::size_t index) {
  const Value& list = value(index);
  if (!list.is_array() || list.size() == 0) complain("points must be a list of [x, z] or {x, z}");
  std::vector<glm::vec2> points;
  for (const Value& point : list.items()) {
    const Value& x = point.is_array() ? point[0] : point["x"];
    const Value& z = point.is_array() ? point[1] : point["z"];
    if (!x.is_number() || !z.is_number())
      complain("point " + std::to_string(points.size()) + " must be [x, z] or {x, z}");
    points.emplace_back(glm::clamp(glm::dvec2(x.number(), z.number()), -furthest_cm, furthest_cm));
  }
  return points;
}

float Arguments::speed(std::size_t index) {
  const Value& given = value(index);
  if (given.is_null() || same_name(given.string(), "slow")) return slow_cm_s;
  if (same_name(given.string(), "fast")) return fast_cm_s;
  if (given.is_string()) complain("unknown speed \"" + given.string() + "\"");
  return static_cast<float>(number(index, "speed", slowest_cm_s, fastest_cm_s));
}

}  // namespace pokeable::kinetic_sand
