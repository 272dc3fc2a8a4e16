// A toy's tools, sliders, switches and buttons, as data, with their current values.
//
// The card, the keyboard and the test hook all go through this one list. Values stay within their
// ranges, and exactly one tool is selected if there are any.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/toy/value.h"

namespace pokeable {

// Compares names ignoring case, spaces, hyphens and underscores: "slumpSpeed" is "Slump speed".
bool same_name(std::string_view first, std::string_view second);

enum class ControlKind : std::uint8_t { tool, slider, toggle, button };

// Hosts know two switches by name: "paused" shows in the status pill, and "cinema" hides the interface.
struct Control {
  ControlKind kind = ControlKind::button;
  std::string name;   // As scripts spell it: "slumpSpeed".
  std::string label;  // As people read it: "Slump speed".
  std::string key;    // The shortcut, as KeyboardEvent.key spells it: "n", "1", " ".
  std::string hint;   // For a tool, the line shown while it is selected.
  double min = 0.0;
  double max = 1.0;
  double default_value = 0.0;  // For a switch, 1 is on. The first tool is the default one.
  bool shown = true;           // False leaves only its key and its hook.
  double value = 0.0;          // Kept by Controls.
};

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

  // Clamps a slider, turns a switch on or off, or selects a tool. Returns whether anything changed.
  bool assign(const Control& control, double value);

  // Each slider and switch as {name, label, value, default, min, max}.
  Value settings() const;

 private:
  std::vector<Control> controls_;
};

}  // namespace pokeable
