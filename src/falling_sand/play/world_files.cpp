// The commands that take files in and give them out. docs/hooks.md describes them.
//
// A file that is refused is no fault of the caller's, so these return the cause rather than failing. They
// also say what happened, which every host then shows.
#include <cstdio>

#include "falling_sand/play/world_toy.h"
#include "falling_sand/sim/making/flat_picture.h"
#include "falling_sand/sim/making/picture.h"
#include "falling_sand/sim/saving/keeping.h"

namespace pokeable::falling_sand {
namespace {

constexpr double longest_picture_side = 16384.0;

Value outcome(const std::string& error) {
  return Value::object({{"ok", error.empty()}, {"error", error}});
}

Value outcome(const PluginReading& reading) {
  Value result = outcome(reading.error);
  result.set("name", reading.plugin.script ? reading.plugin.name() : "");
  return result;
}

std::string with_file_name(const std::string& file, const std::string& sentence) {
  return file.empty() || sentence.empty() ? sentence : file + ": " + sentence;
}

}  // namespace

Value WorldToy::run_save(CommandArguments& /*arguments*/) {
  return Value::bytes(save_world(world_));
}

Value WorldToy::run_load(CommandArguments& arguments) {
  const std::string& file = arguments.value(1).string();
  if (!may_edit(arguments)) return {};
  const OpenedFile opened = open_world_file(arguments.bytes());
  const std::string error = with_file_name(file, opened.error);
  if (!opened.saved) {
    toasts().warn(error);
    return outcome(error);
  }
  opened.pour_into(editor_.change_with_settings());
  show_settings();
  toasts().announce("Opened " + (file.empty() ? "the world" : file) + ".");
  for (const Plugin& plugin : world_.plugins()) {
    if (plugin.is_stopped) toasts().warn(plugin.name() + " had stopped on an error, and lies still.");
  }
  return outcome("");
}

Value WorldToy::run_resume(CommandArguments& arguments) {
  if (!may_edit(arguments)) return {};
  const OpenedFile opened = open_world_file(arguments.bytes());
  if (opened.saved) {
    editor_.forget_history();
    if (arguments.value(1).boolean()) {
      opened.pour_into(world_);
      show_settings();
      if (arguments.value(2).is_object()) apply_own_settings_since(arguments.value(2));
    } else {
      world_.restore(opened.saved->state, opened.plugins);
    }
  }
  return outcome(opened.error);
}

void WorldToy::apply_own_settings_since(const Value& earlier) {
  const Value& present = own_settings_;
  for (const Control& control : controls().all()) {
    if (!control.is_stored) continue;
    const double value = present[control.name].number(control.default_value);
    if (value != earlier[control.name].number(control.default_value)) own_controls().assign(control, value);
  }
  follow_controls();
}

Value WorldToy::report_own_settings(CommandArguments& /*arguments*/) const {
  return own_settings_;
}

PluginReading WorldToy::add_plugin(CommandArguments& arguments, Plugins& plugins) {
  const Value& source = arguments.value(0);
  const std::string& file = arguments.value(1).string();
  PluginReading reading =
      source.is_string() ? read_plugin(source.string(), file) : read_plugin(arguments.bytes(), file);
  if (reading.plugin.script && !add_or_replace(plugins, reading.plugin)) {
    reading = {.error = no_room_for(reading.plugin)};
  }
  const std::string& complaint = reading.plugin.script ? reading.plugin.script->warning : reading.error;
  if (!complaint.empty()) toasts().warn(complaint);
  return reading;
}

Value WorldToy::run_load_plugin(CommandArguments& arguments) {
  if (!may_edit(arguments)) return {};
  Plugins plugins = world_.plugins();
  const PluginReading reading = add_plugin(arguments, plugins);
  if (reading.plugin.script) {
    const bool is_new = plugins.size() > world_.plugins().size();
    editor_.change().set_plugins(plugins);
    toasts().announce(reading.plugin.name() + (is_new ? " is in the palette." : " is reloaded."));
  }
  return outcome(reading);
}

Value WorldToy::run_supply_plugin(CommandArguments& arguments) {
  if (!may_edit(arguments)) return {};
  Plugins plugins = world_.plugins();
  const PluginReading reading = add_plugin(arguments, plugins);
  const bool is_wanted = arguments.value(2).boolean() || plugins.size() > world_.plugins().size();
  if (reading.plugin.script && is_wanted) world_.set_plugins(plugins);
  return outcome(reading);
}

Value WorldToy::report_pixels(CommandArguments& /*arguments*/) const {
  return Value::bytes(flat_picture(world_.state(), world_.materials()));
}

Value WorldToy::run_load_picture(CommandArguments& arguments) {
  const auto width = static_cast<int>(arguments.number(1, "width", 1.0, longest_picture_side));
  const auto height = static_cast<int>(arguments.number(2, "height", 1.0, longest_picture_side));
  if (arguments.bytes().size() != std::size_t{4} * width * height) {
    arguments.complain("pixels must be a Uint8Array of four bytes for each pixel");
  }
  if (!may_edit(arguments)) return {};
  const falling_sand::Picture picture{{width, height}, arguments.bytes()};
  editor_.change().restore(
      state_from_picture(picture, world_.materials(), world_.size(), world_.state().seed));
  return {};
}

void WorldToy::report_scripts() {
  for (const ScriptMessage& message : world_.take_script_messages()) {
    if (message.is_error) {
      toasts().warn(message.text);
    } else {
      std::FILE* const stream = options_.prints_to_errors ? stderr : stdout;
      std::fputs((message.text + '\n').c_str(), stream);
      std::fflush(stream);
    }
  }
}

}  // namespace pokeable::falling_sand
