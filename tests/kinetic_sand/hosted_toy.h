// The whole toy on the null device, driven as a page drives it.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/gpu/null_device.h"
#include "kinetic_sand/play/make_toy.h"
#include "tests/kinetic_sand/scenes.h"

namespace pokeable::kinetic_sand {

class HostedToy {
 public:
  explicit HostedToy(const LaunchOptions& options = {}) : toy_(make_toy(options)) {
    toy_->attach(device_);
    toy_->resize(make_viewport({1080.0f, 1080.0f}, 1.0f));
    toy_->draw();
  }

  Toy* operator->() { return toy_.get(); }
  [[nodiscard]] const gpu::NullDevice& device() const { return device_; }

  Result call(std::string_view hook, std::vector<Value> arguments = {}) {
    return toy_->call(hook, Value::array(std::move(arguments)));
  }
  Value inspect() { return call("inspect").value; }
  std::string hash() { return inspect()["hash"].string(); }
  double slices() { return call("state").value["slices"].number(); }

  glm::vec2 project(const glm::vec3& point_cm) {
    const Value pixel = call("project", {point_cm.x, point_cm.y, point_cm.z}).value;
    return {pixel.items()[0].number(), pixel.items()[1].number()};
  }

  Result slice(const Cut& cut) {
    Value points = Value::array();
    for (const glm::vec2& point : cut.points_cm) {
      points.push(Value::array({point.x, point.y}));
    }
    return call("slice", {points, cut.speed_cm_s});
  }

  void frame(double elapsed_s) {
    toy_->advance(elapsed_s);
    if (toy_->needs_draw()) toy_->draw();
  }

  void play(double seconds, int frames_per_second = 60) {
    for (long count = std::lround(seconds * frames_per_second); count > 0; --count) {
      frame(1.0 / frames_per_second);
    }
  }

 private:
  gpu::NullDevice device_;
  std::unique_ptr<Toy> toy_;
};

}  // namespace pokeable::kinetic_sand
