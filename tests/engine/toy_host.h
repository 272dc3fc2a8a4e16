// A whole toy on the null device, driven as a page drives it.
#pragma once

#include <cmath>
#include <glm/glm.hpp>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "engine/gpu/null_device.h"
#include "engine/toy/toy.h"

namespace pokeable {

/// A straight drag by a mouse that reports 125 times a second, out of step with frames and ticks.
inline std::vector<PointerEvent> drag_events(glm::vec2 from, glm::vec2 to,
                                             PointerButton button = PointerButton::primary) {
  constexpr int moves = 60;
  std::vector<PointerEvent> events;
  const auto add = [&](PointerPhase phase, glm::vec2 position) {
    const double time_s = 0.101 + static_cast<double>(events.size()) / 125.0;
    events.push_back({.phase = phase, .button = button, .position = position, .time_s = time_s});
  };
  add(PointerPhase::down, from);
  for (int move = 1; move <= moves; ++move) {
    add(PointerPhase::move, glm::mix(from, to, static_cast<float>(move) / moves));
  }
  add(PointerPhase::up, to);
  return events;
}

class ToyHost {
 public:
  explicit ToyHost(std::unique_ptr<Toy> toy) : toy_(std::move(toy)) {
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

  glm::vec2 project(const glm::vec3& point) {
    const Value pixel = call("project", {point.x, point.y, point.z}).value;
    return {pixel.items()[0].number(), pixel.items()[1].number()};
  }

  void frame(double elapsed_s) {
    time_s_ += elapsed_s;
    toy_->advance(elapsed_s);
    if (toy_->needs_draw()) toy_->draw();
  }

  /// Each event arrives just before the first frame after its time, which counts from the toy's start.
  void play(double seconds, int frames_per_second = 60, std::span<const PointerEvent> events = {}) {
    const double frame_s = 1.0 / frames_per_second;
    for (long count = std::lround(seconds * frames_per_second); count > 0; --count) {
      for (; !events.empty() && events.front().time_s <= time_s_ + frame_s; events = events.subspan(1)) {
        toy_->pointer(events.front());
      }
      frame(frame_s);
    }
  }

  int frames_drawn_in(double seconds) {
    const int before = device_.counts().presents;
    play(seconds);
    return device_.counts().presents - before;
  }

 private:
  gpu::NullDevice device_;
  std::unique_ptr<Toy> toy_;
  double time_s_ = 0.0;
};

}  // namespace pokeable
