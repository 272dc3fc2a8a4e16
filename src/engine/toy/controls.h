// A toy's tools, sliders, switches, choices and buttons, as data, with their current values.
//
// The card, the keyboard and the test hook all go through this one list. Values stay within their
// ranges, and exactly one tool is selected if there are any.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/names.h"
#include "engine/toy/value.h"

namespace pokeable {

enum class ControlKind : std::uint8_t { tool, slider, toggle, button, choice };

// A `plain` choice is a segmented control. `pills` is for a choice with too many options for one row, and
// `hue` for a slider in degrees round the colour wheel.
enum class ControlStyle : std::uint8_t { plain, pills, hue };

// An sRGB colour, as 0xRRGGBB.
using Rgb = std::uint32_t;

// SVG path data on a grid of 24 by 24, in text that outlives the toy. The outline is stroked over the tint.
struct Icon {
  std::string_view outline;
  std::string_view tint;
};

struct ChoiceOption {
  std::string name;
  std::string label;
  Icon icon;
  std::optional<Rgb> swatch;  // Shows the option as a dot of this colour, after those that have none.
};

// One option of one choice, by their names.
struct OptionName {
  std::string choice;
  std::string option;
};

// A value of a hue slider that has a swatch of its own.
struct NamedHue {
  std::string label;
  double degrees = 0.0;
};

// Hosts know four controls by name: "paused" is the card's last button, "cinema" hides the interface,
// "muted" is the speaker button, and "sound" is the volume.
struct Control {
  ControlKind kind = ControlKind::button;
  std::string name;   // As scripts spell it: "slumpSpeed".
  std::string label;  // As people read it: "Slump speed".
  std::string key;    // The shortcut, as KeyboardEvent.key spells it: "n", "1", " ".
  std::string hint;   // For a tool, the line shown while it is selected.
  double min = 0.0;
  double max = 1.0;
  double default_value =
      0.0;             // For a switch, 1 is on. The first tool with 1 is the default, or else the first.
  bool shown = true;   // False leaves only its key and its hook.
  double value = 0.0;  // Kept by Controls. For a choice, the index of its option.

  std::string section;  // Starts a part of the card under this label.
  std::string note;     // A few quiet words after the label: "¼ speed".
  std::string unit;     // Follows a slider's value. With none, the value shows as a percentage.
  double step = 0.01;   // How far an arrow key moves a slider.
  Icon icon;
  std::vector<ChoiceOption> options;  // A choice's key goes round these.
  std::string shown_with_tool;        // On the card only while that tool is selected.

  std::string alias;  // Another spelling of the name, which scripts may use.
  ControlStyle style = ControlStyle::plain;
  std::vector<NamedHue> hues;
  OptionName shown_with_option;  // On the card only while that option is chosen.
};

// A tile in the card's section of tools.
Control tool_control(const char* name, const char* label, const char* key, const Icon& icon,
                     const char* hint);

class Controls {
 public:
  explicit Controls(std::vector<Control> controls);

  std::span<const Control> all() const { return controls_; }
  // These give null when there is no such control.
  const Control* find(std::string_view name) const;
  const Control* find(std::string_view name, ControlKind kind) const;
  const Control* find_by_key(std::string_view key) const;
  const Control* tool() const;

  // An unknown name reads as 0 and off.
  double value(std::string_view name) const;
  bool is_on(std::string_view name) const { return value(name) != 0.0; }

  // The index of a choice's option. A choice may share its name with a tool.
  std::size_t chosen(std::string_view name) const;

  // Clamps a slider or a choice, turns a switch on or off, or selects a tool. Returns whether anything
  // changed.
  bool assign(const Control& control, double value);

  // Each slider, switch and choice as {name, label, value, default, min, max}. A choice adds `options`.
  Value settings() const;

 private:
  std::vector<Control> controls_;
};

}  // namespace pokeable
