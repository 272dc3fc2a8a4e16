#include "engine/toy/controls.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pokeable {
namespace {

template <typename Predicate>
const Control* first_where(const std::vector<Control>& controls, Predicate matches) {
  const auto found = std::ranges::find_if(controls, matches);
  return found == controls.end() ? nullptr : &*found;
}

bool answers_to(const Control& control, std::string_view name) {
  return same_name(control.name, name) || (!control.alias.empty() && same_name(control.alias, name));
}

// As scripts see it: a number, true or false, or an option's name.
Value typed(const Control& control, double value) {
  if (control.kind == ControlKind::toggle) return value != 0.0;
  if (control.kind == ControlKind::choice) return control.options[static_cast<std::size_t>(value)].name;
  return value;
}

}  // namespace

Control tool_control(const char* name, const char* label, const char* key, const Icon& icon,
                     const char* hint) {
  return {.kind = ControlKind::tool,
          .name = name,
          .label = label,
          .key = key,
          .hint = hint,
          .section = "Tools",
          .icon = icon};
}

Controls::Controls(std::vector<Control> controls) : controls_(std::move(controls)) {
  const Control* first_tool = first_where(controls_, [](const Control& control) {
    return control.kind == ControlKind::tool && control.default_value != 0.0;
  });
  for (Control& control : controls_) {
    if (control.kind == ControlKind::tool) {
      if (first_tool == nullptr) first_tool = &control;
      control.default_value = &control == first_tool ? 1.0 : 0.0;
    }
    if (control.kind == ControlKind::choice) control.max = static_cast<double>(control.options.size()) - 1.0;
    control.value = control.default_value;
  }
}

const Control* Controls::find(std::string_view name) const {
  return first_where(controls_, [&](const Control& control) { return answers_to(control, name); });
}

const Control* Controls::find(std::string_view name, ControlKind kind) const {
  return first_where(
      controls_, [&](const Control& control) { return control.kind == kind && answers_to(control, name); });
}

const Control* Controls::find_by_key(std::string_view key) const {
  const auto is_key = [&](const std::string& known) {
    return !key.empty() && std::ranges::equal(known, key, {}, lower_case, lower_case);
  };
  return first_where(controls_, [&](const Control& control) {
    return is_key(control.key) || std::ranges::any_of(control.other_keys, is_key);
  });
}

const Control* Controls::tool() const {
  return first_where(controls_, [](const Control& control) {
    return control.kind == ControlKind::tool && control.value != 0.0;
  });
}

double Controls::value(std::string_view name) const {
  const Control* control = find(name);
  return control != nullptr ? control->value : 0.0;
}

std::size_t Controls::chosen(std::string_view name) const {
  const Control* control = find(name, ControlKind::choice);
  return control != nullptr ? static_cast<std::size_t>(control->value) : 0;
}

bool Controls::assign(const Control& control, double value) {
  const double before = control.value;
  for (Control& each : controls_) {
    const bool is_it = &each == &control;
    if (control.kind == ControlKind::tool && each.kind == ControlKind::tool) each.value = is_it ? 1.0 : 0.0;
    if (is_it && each.kind == ControlKind::slider) each.value = std::clamp(value, each.min, each.max);
    if (is_it && each.kind == ControlKind::choice) each.value = std::clamp(std::round(value), 0.0, each.max);
    if (is_it && each.kind == ControlKind::toggle) each.value = value > 0.0 ? 1.0 : 0.0;
  }
  return control.value != before;
}

void Controls::enable(std::string_view button, bool is_enabled) {
  for (Control& control : controls_) {
    if (control.kind == ControlKind::button && control.name == button) control.is_enabled = is_enabled;
  }
}

void Controls::replace(std::vector<Control> controls) {
  Controls next(std::move(controls));
  for (const Control& old : controls_) {
    const Control* successor = next.find(old.name, old.kind);
    const bool is_idle_tool = old.kind == ControlKind::tool && old.value == 0.0;
    if (successor == nullptr || is_idle_tool) continue;
    next.assign(*successor, old.value);
    next.enable(old.name, old.is_enabled);
  }
  controls_ = std::move(next.controls_);
  ++revision_;
}

Value Controls::settings() const {
  Value list = Value::array();
  for (const Control& control : controls_) {
    if (control.kind == ControlKind::tool || control.kind == ControlKind::button) continue;
    Value setting = Value::object({{"name", control.name},
                                   {"label", control.label},
                                   {"value", typed(control, control.value)},
                                   {"default", typed(control, control.default_value)},
                                   {"min", control.min},
                                   {"max", control.max}});
    Value names = Value::array();
    for (const ChoiceOption& option : control.options) {
      names.push(option.name);
    }
    if (control.kind == ControlKind::choice) setting.set("options", names);
    list.push(setting);
  }
  return list;
}

}  // namespace pokeable
