// Kinetic Sand on the null device.
#pragma once

#include "kinetic_sand/play/make_toy.h"
#include "tests/engine/toy_host.h"
#include "tests/kinetic_sand/scenes.h"

namespace pokeable::kinetic_sand {

inline Value to_value(const std::vector<glm::vec2>& points_cm) {
  Value points = Value::array();
  for (const glm::vec2& point : points_cm) {
    points.push(Value::array({point.x, point.y}));
  }
  return points;
}

class HostedToy : public ToyHost {
 public:
  explicit HostedToy(const LaunchOptions& options = {}) : ToyHost(make_toy(options)) {}

  double slices() { return call("state").value["slices"].number(); }
  Result slice(const Cut& cut) { return call("slice", {to_value(cut.points_cm), cut.speed_cm_s}); }
  double height(const glm::vec2& point_cm) {
    return call("heightAt", {point_cm.x, point_cm.y}).value.number();
  }
};

}  // namespace pokeable::kinetic_sand
