// The Toy interface: all that a host knows of a toy.
//
// A host makes the toy, attaches a device and gives it a size. Each frame it passes on the input, calls
// `keep_up`, calls `draw` if `needs_draw`, and takes the new sounds and toasts. The base class owns those,
// the controls and the quality scaler, so that they behave alike in every toy.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/gpu/device.h"
#include "engine/toy/controls.h"
#include "engine/toy/input.h"
#include "engine/toy/launch_options.h"
#include "engine/toy/quality_scaler.h"
#include "engine/toy/sounds.h"
#include "engine/toy/toasts.h"
#include "engine/toy/value.h"
#include "engine/toy/workload.h"

namespace pokeable {

struct Heading {
  std::string eyebrow;             // "Pokeable · Specimen 007"
  std::vector<std::string> title;  // One entry a line.
  std::vector<std::string> captions;
  std::string card_title;
};

// The panel that says how the toy works. With no lines there is none.
struct Explainer {
  std::string title;
  std::vector<std::string> lines;
};

// How the interface is coloured to suit the picture.
struct Theme {
  std::optional<Rgb> accent;  // The host shades it until it is legible. With none, the host uses its own.
  bool is_dark = false;
};

struct Readout {
  std::string label;
  double value = 0.0;  // Shown rounded to a whole number.
  std::string unit;
};

class Toy {
 public:
  // With `options.paused`, the switch named "paused" starts on. No `on_control` reports that.
  Toy(std::vector<Control> controls, const LaunchOptions& options, std::vector<SoundRecipe> sounds = {});
  Toy(const Toy&) = delete;
  Toy& operator=(const Toy&) = delete;
  virtual ~Toy() = default;

  // Creates everything the toy draws with; a `resize` always follows. After a device is lost this is
  // called again with a fresh one. The old handles are then void, and the simulation carries on.
  virtual void attach(gpu::Device& device) = 0;
  virtual void resize(const Viewport& viewport) = 0;
  // Says where the interface is, so that the toy can keep its subject clear of it.
  void set_insets(const Insets& insets);

  // Real seconds since the last call, never clamped: bounding the catch-up is the toy's decision.
  virtual void advance(double elapsed_s) = 0;
  // Calls `advance` and times it, so that a machine that is too slow gets slow motion rather than a slide
  // show.
  void keep_up(double elapsed_s);
  // Whether the picture would differ from the last one. A host may also draw unasked, as after a resize.
  virtual bool needs_draw() const = 0;
  // Draws the current state on the attached device, and presents it.
  virtual void draw() = 0;

  virtual void pointer(const PointerEvent& event) = 0;
  virtual void wheel(const WheelEvent& /*event*/) {}
  virtual void double_click(glm::vec2 /*position*/) {}
  // Works the control with that shortcut; Escape also leaves cinema. Returns whether the key was used.
  bool key(std::string_view pressed, bool is_repeat = false);

  virtual Heading heading() const = 0;
  virtual Explainer explainer() const { return {}; }
  // How long the demo takes to come round, or 0 if there is none.
  virtual double demo_loop_s() const { return 0.0; }
  // Hosts ask when a control has changed.
  virtual Theme theme() const { return {}; }
  // Hosts ask a few times a second, and only while the interface shows.
  virtual std::vector<Readout> readouts() const = 0;

  const Controls& controls() const { return controls_; }
  Result set(std::string_view name, const Value& value);  // A slider, a switch or a choice.
  Result set_tool(std::string_view name);
  Result press(std::string_view name);  // A button.
  void reset_sliders();

  Sounds& sounds() { return sounds_; }
  Toasts& toasts() { return toasts_; }
  // The host counts frames into this, and the toy draws at its `level`.
  QualityScaler& quality() { return quality_; }
  // As the scaler's own, allowing for the time that the simulation is taking.
  void count_busy_frame(double interval_s) {
    quality_.count_busy_frame(interval_s, workload_.share_of_time());
  }

  // The commands peculiar to this toy, "state" among them. Each becomes a hook on window.__toy.
  virtual std::vector<std::string> command_names() const = 0;
  // Runs one of those, or "set", "setTool", "settings", "toasts", "sounds" or "quality". `arguments` is an
  // array.
  Result call(std::string_view name, const Value& arguments, std::span<const std::byte> bytes = {});

 protected:
  // What a toy changes through this, no `on_control` reports.
  Controls& own_controls() { return controls_; }
  // `advance` multiplies its simulation's rate by this.
  double affordable_rate() const { return workload_.affordable_rate(); }

 private:
  // `name` is spelt as in `command_names`, and every number in `arguments` is finite.
  virtual Result command(std::string_view name, const Value& arguments, std::span<const std::byte> bytes) = 0;
  // A setting has changed, a tool has been selected, or a button has been pressed.
  virtual void on_control(const Control& control) = 0;
  // The interface has moved. In cinema it takes up nothing.
  virtual void on_insets(const Insets& /*insets*/) {}

  Result choose(const Control& choice, const Value& value);
  void operate(const Control& control, double value);
  void report_insets();

  Controls controls_;
  Sounds sounds_;
  Toasts toasts_{sounds_};
  QualityScaler quality_;
  Workload workload_;
  Insets insets_;
};

}  // namespace pokeable
