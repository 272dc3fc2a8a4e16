// Tearable Jelly as a Toy: its controls, its input, its clock and its commands.
#pragma once

#include <optional>

#include "engine/core/fixed_step_clock.h"
#include "engine/core/tick_debt.h"
#include "engine/studio/stroke_queue.h"
#include "engine/toy/command_arguments.h"
#include "jelly/play/commentary.h"
#include "jelly/play/demo.h"
#include "jelly/play/jelly_theme.h"
#include "jelly/play/tool_pointer.h"
#include "jelly/view/jelly_view.h"

namespace pokeable::jelly {

class JellyToy final : public Toy {
 public:
  explicit JellyToy(const LaunchOptions& options);

  void attach(gpu::Device& device) override;
  void resize(const Viewport& viewport) override;
  void advance(double elapsed_s) override;
  bool needs_draw() const override { return jelly_moved_ || camera_moved_; }
  void draw() override;

  void pointer(const PointerEvent& event) override;
  void wheel(const WheelEvent& event) override { gestures_.wheel(event); }
  void double_click(glm::vec2 position) override;

  Heading heading() const override { return jelly_heading(); }
  Explainer explainer() const override { return jelly_explainer(); }
  double demo_loop_s() const override { return Demo::loop_s; }
  Theme theme() const override { return jelly_theme(controls()); }
  std::vector<Readout> readouts() const override;
  std::vector<std::string> command_names() const override;

 private:
  struct Command {
    std::string_view name;
    Result (JellyToy::*run)(CommandArguments&);
  };

  Result command(std::string_view name, const Value& arguments, std::span<const std::byte> bytes) override;
  void on_control(const Control& control) override;
  void on_insets(const Insets& insets) override;

  studio::ToolGestures::Scene gesture_scene();
  std::optional<Spot> spot_under(const studio::Ray& ray) const;
  Look look(const Tween& tween) const;
  double picture_lag_ticks() const;
  bool is_fizzy() const;
  void step_world();
  void queue_stroke_event(const studio::ToolEvent& event);
  void apply_stroke_event();
  void apply_stroke_events();
  void end_stroke();
  void seek_demo(double time_s);

  // In jelly_commands.cpp.
  static std::span<const Command> commands();
  Result report_state(CommandArguments& arguments);
  Result inspect(CommandArguments& arguments);
  Result project(CommandArguments& arguments);
  Result run_steps(CommandArguments& arguments);
  Result seek(CommandArguments& arguments);
  Result set_view(CommandArguments& arguments);

  // In jelly_gestures.cpp.
  /// False if the gesture's arguments were bad.
  bool begin_gesture(CommandArguments& arguments);
  void finish_gesture();
  void send_pointer(PointerPhase phase, glm::vec2 position, double time_s);
  Result run_poke(CommandArguments& arguments);
  Result run_drag(CommandArguments& arguments);
  Result run_cut(CommandArguments& arguments);
  Result run_fling(CommandArguments& arguments);
  Result run_reset(CommandArguments& arguments);

  LaunchOptions options_;
  JellyWorld world_;
  ToolPointer tool_pointer_{world_, sounds()};
  Commentary commentary_{world_, sounds(), toasts()};
  std::optional<Demo> demo_;
  double demo_time_s_ = 0.0;
  std::optional<JellyView> view_;
  studio::OrbitCamera camera_;
  studio::ToolGestures gestures_;
  FixedStepClock clock_;
  PictureClock picture_clock_;
  /// The part of a tick that `step` has been asked for and not yet run.
  TickDebt owed_ticks_;
  studio::StrokeQueue stroke_events_;
  /// It changes only once the strokes made with it have been applied.
  Tool tool_ = tool_of(controls());
  TapWatcher taps_;
  glm::vec2 window_size_{1.0f};

  bool jelly_moved_ = true;
  bool camera_moved_ = true;
};

}  // namespace pokeable::jelly
