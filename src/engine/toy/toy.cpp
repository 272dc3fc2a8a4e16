#include "engine/toy/toy.h"

#include <chrono>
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

Value describe(const QualityScaler& quality) {
  return Value::object({{"step", quality.step()},
                        {"resolution", quality.level().resolution_share},
                        {"shadowSize", quality.level().shadow_size},
                        {"crumbs", quality.level().crumb_share}});
}

}  // namespace

Toy::Toy(std::vector<Control> controls, const LaunchOptions& options, std::vector<SoundRecipe> sounds)
    : controls_(std::move(controls)), sounds_(std::move(sounds)), quality_(options) {
  const Control* paused = controls_.find("paused", ControlKind::toggle);
  if (paused != nullptr && options.paused) controls_.assign(*paused, 1.0);
}

void Toy::keep_up(double elapsed_s) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  advance(elapsed_s);
  workload_.count(elapsed_s, std::chrono::duration<double>(Clock::now() - start).count());
}

void Toy::set_insets(const Insets& insets) {
  insets_ = insets;
  report_insets();
}

void Toy::report_insets() {
  on_insets(controls_.is_on("cinema") ? Insets{} : insets_);
}

bool Toy::key(std::string_view pressed, bool is_repeat) {
  if (pressed == "Escape" && !is_repeat && controls_.is_on("cinema")) return set("cinema", false).ok();
  const Control* control = controls_.find_by_key(pressed);
  if (control == nullptr || control->kind == ControlKind::slider) return false;
  if (is_repeat && !control->repeats) return false;
  // A switch is a choice of two.
  operate(*control, control->value < control->max ? control->value + 1.0 : 0.0);
  return true;
}

Result Toy::set(std::string_view name, const Value& value) {
  const Control* control = controls_.find(name, ControlKind::slider);
  if (control == nullptr) control = controls_.find(name, ControlKind::toggle);
  if (control == nullptr) control = controls_.find(name, ControlKind::choice);
  if (control == nullptr) return unknown("setting", name);
  if (const char* number = non_finite_in(value)) return not_finite(name, number);
  if (control->kind == ControlKind::choice) return choose(*control, value);

  const bool is_switch = control->kind == ControlKind::toggle;
  if (!value.is_number() && !(is_switch && value.is_boolean())) {
    return Result::failure(std::string(name) + (is_switch ? " takes true or false" : " takes a number"));
  }
  operate(*control, value.number(value.boolean() ? 1.0 : 0.0));
  return {};
}

Result Toy::choose(const Control& choice, const Value& value) {
  if (value.is_number()) {
    operate(choice, value.number());
    return {};
  }
  std::string names;
  for (std::size_t index = 0; index < choice.options.size(); ++index) {
    const ChoiceOption& option = choice.options[index];
    const bool is_alias = !option.alias.empty() && same_name(option.alias, value.string());
    if (is_alias || same_name(option.name, value.string())) return choose(choice, index);
    names += (index > 0 ? ", " : "") + option.name;
  }
  const std::string problem =
      value.is_string() ? unknown(choice.name, value.string()).error + ": it" : choice.name;
  return Result::failure(problem + " takes one of " + names);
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
  if (same_name(name, "toasts")) return Value::array({toasts_.recent().begin(), toasts_.recent().end()});
  if (same_name(name, "sounds")) return sounds_.counts();
  if (same_name(name, "quality")) return describe(quality_);
  for (const std::string& known : command_names()) {
    if (!same_name(name, known)) continue;
    if (const char* number = non_finite_in(arguments)) return not_finite(known, number);
    return command(known, arguments, bytes);
  }
  return unknown("command", name);
}

void Toy::operate(const Control& control, double value) {
  if (control.kind != ControlKind::button && !controls_.assign(control, value)) return;
  if (control.name == "cinema") report_insets();
  on_control(control);
}

}  // namespace pokeable
