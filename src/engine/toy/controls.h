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
// `hue` for a slider in degrees round the colour wheel. A `typed` slider is a box for a whole number, and
// Enter in it presses the button that follows it in the list.
enum class ControlStyle : std::uint8_t { plain, pills, hue, typed };

// Where a docked card puts a control: in its palette, on the bar under that, on the bar unless the card is
// folded, or in the settings drawer.
enum class ControlPlace : std::uint8_t { card, bar, open_bar, drawer };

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
  std::string alias;          // Another spelling of the name, which scripts may use.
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

// Hosts know five controls by name: "paused" is the card's last button, "cinema" hides the interface,
// "muted" is the speaker button, and "sound" is the volume. With a tool named "Eraser", a pen's eraser end
// presses as the secondary button.
struct Control {
  ControlKind kind = ControlKind::button;
  std::string name;   // As scripts spell it: "slumpSpeed".
  std::string label;  // As people read it: "Slump speed".
  std::string key;    // The shortcut, as KeyboardEvent.key spells it: "n", "1", " ", or "Ctrl+Shift+z".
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

  std::vector<std::string> other_keys;  // These work as `key` does, and are not printed on the card.
  std::optional<Rgb> swatch;            // Shows a tool as a patch of this colour.
  ControlPlace place = ControlPlace::card;
  bool repeats = false;    // A held key works it again and again.
  bool is_stored = false;  // A host that has storage remembers its value, by its name.
  bool is_enabled = true;  // Kept by Controls. False for a button that has nothing to do.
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

  void enable(std::string_view button, bool is_enabled);

  // Takes a new list, and voids every pointer into the old one. A control that is in both keeps its value.
  void replace(std::vector<Control> controls);
  // How often the list has been replaced.
  int revision() const { return revision_; }

  // Each slider, switch and choice as {name, label, value, default, min, max}. A choice adds `options`.
  Value settings() const;

 private:
  std::vector<Control> controls_;
  int revision_ = 0;
};

}  // namespace pokeable
