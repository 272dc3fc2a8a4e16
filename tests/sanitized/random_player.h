// Gives a toy any input that a host could, in any order.
#pragma once

#include <array>
#include <memory>
#include <optional>

#include "engine/core/hash.h"
#include "engine/gpu/null_device.h"
#include "engine/toy/toy.h"

namespace pokeable {

class RandomPlayer {
 public:
  RandomPlayer(std::unique_ptr<Toy> toy, std::uint32_t seed);

  void give_input();
  /// Lifts every finger, and lets the clock run.
  void let_go();

  Toy& toy() { return *toy_; }
  Value call(std::string_view hook, std::vector<Value> arguments = {});
  int device_errors() const { return lost_devices_errors_ + device_->error_count(); }

 private:
  glm::vec2 any_position(float usual_reach = 0.13f);
  void send(PointerPhase phase, PointerEvent& press);
  void work_pointer();
  void work_control();
  void run_frame();
  void resize();
  void replace_device();

  /// Before the toy, which uses it to the end.
  std::unique_ptr<gpu::NullDevice> device_;
  std::unique_ptr<Toy> toy_;
  Random random_;
  Viewport viewport_ = make_viewport({900.0f, 700.0f}, 1.0f);
  std::array<std::optional<PointerEvent>, 3> presses_;
  glm::vec2 heading_for_{0.0f};
  /// In a calm spell there is one pointer and nothing interrupts it, so that the tools get some work done.
  bool is_calm_ = true;
  double time_s_ = 0.0;
  double pointer_time_s_ = 0.0;
  int lost_devices_errors_ = 0;
};

}  // namespace pokeable
