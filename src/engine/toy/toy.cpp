#include "engine/toy/toy.h"

#include <cmath>
#include <utility>

namespace pokeable {
namespace {

Result unknown(std::string_view what, std::string_view name) {
  return Result::failure("Unknown " + std::string(what) + " \"" + std::string(name) + "\"");
}

// The first number within `value` that is not finite, as JavaScript spells it, or null.
const char* non_finite_in(const Value& value) {
  if (std::isnan(value.number())) return "NaN";
  if (std::isinf(value.number())) return value.number() > 0.0 ? "Infinity" : "-Infinity";
  for (const Value& item : value.items()) {
    if (const char* found = non_finite_in(item)) return found;
  }
  return nullptr;
}

Result not_finite(std::string_view name, const char* number) {
  return Result::failure(std::string(name) + ": " + number + " is not a finite number");
}

}  // namespace

Toy::Toy(std::vector<Control> controls, const LaunchOptions& options) : controls_(std::move(controls)) {
  const Control* paused = controls_.find("paused", ControlKind::toggle);
  if (paused != nullptr && options.paused) controls_.assign(*paused, 1.0);
}

bool Toy::key(std::string_view pressed) {
  if (pressed == "Escape" && controls_.is_on("cinema")) return set("cinema", false).ok();
  const Control* control = controls_.find_by_key(pressed);
  if (control == nullptr || control->kind == ControlKind::slider) return false;
  operate(*control, 1.0 - control->value);
  return true;
}

Result Toy::set(std::string_view name, const Value& value) {
  const Control* control = controls_.find(name, ControlKind::slider);
  if (control == nullptr) control = controls_.find(name, ControlKind::toggle);
  if (control == nullptr) return unknown("setting", name);
  if (const char* number = non_finite_in(value)) return not_finite(name, number);

  const bool is_switch = control->kind == ControlKind::toggle;
  if (!value.is_number() && !(is_switch && value.is_boolean())) {
    return Result::failure(std::string(name) + (is_switch ? " takes true or false" : " takes a number"));
  }
  operate(*control, value.number(value.boolean() ? 1.0 : 0.0));
  return {};
}

Result Toy::set_tool(std::string_view name) {
  const Control* control = controls_.find(name, ControlKind::tool);
  if (control == nullptr) return unknown("tool", name);
  operate(*control, 1.0);
  return {};
}

Result Toy::press(std::string_view name) {
  const Control* control = controls_.find(name, ControlKind::button);
  if (control == nullptr) return unknown("button", name);
  operate(*control, 1.0);
  return {};
}

void Toy::reset_sliders() {
  for (const Control& control : controls_.all()) {
    if (control.kind == ControlKind::slider) operate(control, control.default_value);
  }
}

Result Toy::call(std::string_view name, const Value& arguments, std::span<const std::byte> bytes) {
  if (same_name(name, "set")) return set(arguments[0].string(), arguments[1]);
  if (same_name(name, "setTool")) return set_tool(arguments[0].string());
  if (same_name(name, "settings")) return controls_.settings();
  for (const std::string& known : command_names()) {
    if (!same_name(name, known)) continue;
    if (const char* number = non_finite_in(arguments)) return not_finite(known, number);
    return command(known, arguments, bytes);
  }
  return unknown("command", name);
}

void Toy::operate(const Control& control, double value) {
  if (control.kind == ControlKind::button || controls_.assign(control, value)) on_control(control);
}

}  // namespace pokeable
