// Falling Sand as a Toy: its controls, its input, its clock and its commands.
#pragma once

#include <optional>

#include "engine/toy/command_arguments.h"
#include "engine/toy/toy.h"
#include "falling_sand/play/demo.h"
#include "falling_sand/play/gestures.h"
#include "falling_sand/play/pace.h"
#include "falling_sand/play/toy_controls.h"
#include "falling_sand/view/world_view.h"

namespace pokeable::falling_sand {

class WorldToy final : public Toy {
 public:
  explicit WorldToy(const LaunchOptions& options);

  void attach(gpu::Device& device) override;
  void resize(const Viewport& viewport) override;
  void advance(double elapsed_s) override;
  bool needs_draw() const override { return drawn_ != picture(); }
  void draw() override;

  void pointer(const PointerEvent& event) override;
  void wheel(const WheelEvent& event) override;

  Heading heading() const override { return toy_heading(); }
  Explainer explainer() const override { return toy_explainer(); }
  double demo_loop_s() const override { return Demo::loop_s; }
  Theme theme() const override;
  std::vector<Readout> readouts() const override;
  std::vector<std::string> command_names() const override;

  const World& world() const { return world_; }
  Look look() const;

 private:
  /// All that the picture depends on, apart from its size.
  struct Picture {
    std::uint64_t revision = 0;
    /// 0 unless something shimmers.
    std::uint32_t tick = 0;
    Look look;

    bool operator==(const Picture&) const = default;
  };

  struct Command {
    std::string_view name;
    void (WorldToy::*act)(CommandArguments&) = nullptr;
    Value (WorldToy::*report)(CommandArguments&) const = nullptr;
    Value (WorldToy::*act_and_report)(CommandArguments&) = nullptr;
    /// The first world may still change its shape after it.
    bool is_part_of_opening = false;
  };

  Result command(std::string_view name, const Value& arguments, std::span<const std::byte> bytes) override;
  void on_control(const Control& control) override;
  void on_insets(const Insets& insets) override;

  Picture picture() const;
  void fit_window();
  void run_ticks(int ticks);
  void run_frame(int ticks);
  void seek_demo(double time_s);
  /// Brings the brush and the world's settings up to date with the controls.
  void follow_controls();
  /// Brings the camera and the controls up to date with the world and its history.
  void follow_world();
  /// Brings the controls up to date with the world's settings, when something else has replaced those.
  void show_settings();
  void show_value(std::string_view control, double value);
  std::uint32_t seed() const;
  void generate_to_fit(World& world) const;

  // In world_buttons.cpp.
  void work_button(std::string_view name);
  void resize_brush(int notches);
  void pick_random_seed();
  void reset_settings();

  // In world_commands.cpp.
  static std::span<const Command> commands();
  /// Complains in the demo, whose world cannot be changed. Returns whether nothing has been complained of.
  bool may_edit(CommandArguments& arguments) const;
  Value report_state(CommandArguments& arguments) const;
  Value inspect(CommandArguments& arguments) const;
  Value get(CommandArguments& arguments) const;
  Value project(CommandArguments& arguments) const;
  void run_new_world(CommandArguments& arguments);
  void run_generate(CommandArguments& arguments);
  void run_stroke(CommandArguments& arguments);
  void run_fill(CommandArguments& arguments);
  void run_step(CommandArguments& arguments);
  void run_seek(CommandArguments& arguments);

  // In world_files.cpp.
  Value run_save(CommandArguments& arguments);
  Value run_load(CommandArguments& arguments);
  Value run_resume(CommandArguments& arguments);
  /// Puts back each of the person's own settings that has changed since they were `earlier`.
  void apply_own_settings_since(const Value& earlier);
  Value report_own_settings(CommandArguments& arguments) const;
  Value run_load_plugin(CommandArguments& arguments);
  Value run_supply_plugin(CommandArguments& arguments);
  Value run_load_picture(CommandArguments& arguments);
  Value report_pixels(CommandArguments& arguments) const;
  /// Reads the script in the arguments, and adds it to `plugins`. A refusal is announced, and leaves them as
  /// they were.
  PluginReading add_plugin(CommandArguments& arguments, Plugins& plugins);
  /// Errors become warnings, and printed lines go to a standard stream.
  void report_scripts();

  LaunchOptions options_;
  World world_;
  Editor editor_{world_};
  Camera camera_;
  Gestures gestures_{editor_, camera_};
  Pace pace_;
  std::optional<Demo> demo_;
  double demo_time_s_ = 0.0;
  std::optional<WorldView> view_;
  std::optional<Picture> drawn_;

  /// Until the first frame or hook, the host is still laying out the page, and the world takes its shape.
  bool is_opening_ = true;
  /// The seed of the world when the seed box last followed it.
  std::optional<std::uint32_t> followed_seed_;
  /// Those that the palette shows.
  Plugins followed_plugins_;
  /// The stored controls that the person has set since the last reset, by name. A world that is opened moves
  /// the controls, and leaves these as they are.
  Value own_settings_ = Value::object();
  /// What the wheel has turned towards the next size of brush.
  float wheel_px_ = 0.0f;
};

}  // namespace pokeable::falling_sand
