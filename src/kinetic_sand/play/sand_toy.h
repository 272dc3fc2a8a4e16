// Kinetic Sand as a Toy: its controls, its input, its clock and its commands.
#pragma once

#include <optional>

#include "engine/core/fixed_step_clock.h"
#include "engine/core/tick_debt.h"
#include "engine/studio/stroke_queue.h"
#include "engine/toy/toy.h"
#include "kinetic_sand/play/arguments.h"
#include "kinetic_sand/play/commentary.h"
#include "kinetic_sand/play/demo.h"
#include "kinetic_sand/play/sand_controls.h"
#include "kinetic_sand/play/sand_voices.h"
#include "kinetic_sand/play/scripted_gestures.h"
#include "kinetic_sand/play/tool_pointer.h"
#include "kinetic_sand/play/tray_change.h"

namespace pokeable::kinetic_sand {

class SandToy final : public Toy {
 public:
  explicit SandToy(const LaunchOptions& options);

  void attach(gpu::Device& device) override;
  void resize(const Viewport& viewport) override;
  void advance(double elapsed_s) override;
  bool needs_draw() const override { return scene_moved_ || camera_moved_; }
  void draw() override;

  void pointer(const PointerEvent& event) override;
  void wheel(const WheelEvent& event) override { gestures_.wheel(event); }
  void double_click(glm::vec2 position) override;

  Heading heading() const override { return sand_heading(); }
  Explainer explainer() const override { return sand_explainer(); }
  double demo_loop_s() const override { return Demo::loop_s; }
  std::vector<Readout> readouts() const override;
  std::vector<std::string> command_names() const override;

 private:
  struct Command {
    std::string_view name;
    Result (SandToy::*run)(Arguments&);
  };

  Result command(std::string_view name, const Value& arguments, std::span<const std::byte> bytes) override;
  void on_control(const Control& control) override;
  void on_insets(const Insets& insets) override;

  studio::ToolGestures::Scene gesture_scene();
  void use_tool(const studio::ToolEvent& event);
  void step_world();
  void step_paused(double elapsed_s);
  void after_step();
  double picture_lag_ticks() const;
  void apply_stroke_event();
  void apply_stroke_events();
  void end_stroke();
  void new_block();
  void smooth_tray();
  bool is_background(const studio::Ray& ray) const;
  bool takes_pinch(const studio::Ray& ray) const;
  glm::vec3 focus_at(glm::vec2 position) const;

  // In sand_commands.cpp.
  static std::span<const Command> commands();
  Result report_state(Arguments& arguments);
  Result inspect(Arguments& arguments);
  Result measure_height(Arguments& arguments);
  Result project(Arguments& arguments);
  Result run_steps(Arguments& arguments);
  Result run_new_block(Arguments& arguments);
  Result seek(Arguments& arguments);
  Result set_view(Arguments& arguments);
  Result set_mold(Arguments& arguments);

  // In sand_gestures.cpp.
  /// Checks a gesture that lasts `seconds`, and picks up its tool. False if its arguments were bad.
  bool begin_gesture(Arguments& arguments, std::string_view tool, float seconds);
  Result run_slice(Arguments& arguments);
  Result run_press(Arguments& arguments);
  Result run_lift(Arguments& arguments);
  Result run_mold(Arguments& arguments);
  Result run_rake(Arguments& arguments);
  Result run_roll(Arguments& arguments);
  Result run_tow(Arguments& arguments, std::string_view tool);
  Result run_smooth_tray(Arguments& arguments);

  LaunchOptions options_;
  SandWorld world_;
  KnifeHand hand_{world_};
  ToolHand tool_hand_{world_};
  ToolPointer tool_pointer_{world_, tool_hand_};
  ScriptedGestures script_{world_, tool_hand_, [this] { step_world(); }};
  TrayChange tray_change_{world_, sounds()};
  Commentary commentary_{world_, sounds(), toasts()};
  /// Each block hides its dinosaur somewhere new.
  std::uint32_t block_count_ = 0;
  std::optional<Demo> demo_;
  double demo_time_s_ = 0.0;
  std::optional<SandView> view_;
  studio::OrbitCamera camera_;
  studio::ToolGestures gestures_;
  FixedStepClock clock_;
  PictureClock picture_clock_;
  /// The part of a tick that `step` has been asked for and not yet run.
  TickDebt owed_ticks_;
  /// The tools keep a clock of their own while the sand is paused.
  FixedStepClock paused_clock_;

  studio::StrokeQueue stroke_events_;
  double stroke_time_s_ = 0.0;
  TapWatcher taps_;

  /// The world's surface can still be changing for this many ticks after all else is asleep.
  int settling_ticks_ = 0;
  bool scene_moved_ = true;
  bool camera_moved_ = true;
};

}  // namespace pokeable::kinetic_sand
