#include "hosts/desktop/files/stored_settings.h"

#include <algorithm>

#include "hosts/desktop/files/records.h"

namespace pokeable::desktop {
namespace {

bool is_lasting_setting(const Control& control) {
  const bool is_setting = control.kind != ControlKind::tool && control.kind != ControlKind::button;
  return is_setting && control.name != "paused" && control.name != "cinema" && control.name != "slowMotion";
}

/// As `Toy::set` takes it, or null for the default.
Value stored_form(const Control& control, double value) {
  if (value == control.default_value) return {};
  if (control.kind == ControlKind::toggle) return value != 0.0;
  if (control.kind == ControlKind::choice) return control.options[static_cast<std::size_t>(value)].name;
  return value;
}

}  // namespace

StoredSettings::StoredSettings(Toy& toy, std::string_view toy_name) : toy_(toy), name_(toy_name) {
  const Value stored = read_record(name_);
  for (const Control* setting : settings()) {
    // The toy refuses junk, and that setting keeps its default.
    toy.set(setting->name, stored[setting->name]);
    known_[setting->name] = setting->value;
  }
}

void StoredSettings::save() {
  // A toy whose worlds bring settings of their own says which the person has set.
  const Result own = toy_.call("ownSettings", Value::array());
  const auto value_of = [&](const Control* setting) {
    return own.ok() ? own.value[setting->name].number(setting->default_value) : setting->value;
  };
  std::vector<const Control*> changed = settings();
  std::erase_if(changed, [&](const Control* setting) { return known_[setting->name] == value_of(setting); });
  if (changed.empty()) return;
  Value stored = read_record(name_);
  for (const Control* setting : changed) {
    known_[setting->name] = value_of(setting);
    stored.set(setting->name, stored_form(*setting, value_of(setting)));
  }
  write_record(name_, stored);
}

std::vector<const Control*> StoredSettings::settings() const {
  const bool marks_its_own = std::ranges::any_of(toy_.controls().all(), &Control::is_stored);
  std::vector<const Control*> kept;
  for (const Control& control : toy_.controls().all()) {
    if (marks_its_own ? control.is_stored : is_lasting_setting(control)) kept.push_back(&control);
  }
  return kept;
}

}  // namespace pokeable::desktop
