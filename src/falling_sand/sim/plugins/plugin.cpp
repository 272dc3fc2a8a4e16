#include "falling_sand/sim/plugins/plugin.h"

#include <algorithm>

#include "engine/core/names.h"
#include "falling_sand/sim/plugins/host_functions.h"
#include "falling_sand/sim/plugins/plugin_info.h"
#include "falling_sand/sim/plugins/trial.h"
#include "rhai/compile.h"
#include "rhai/source_text.h"

namespace pokeable::falling_sand {
namespace {

/// UTF-16 with CRLF takes up to four bytes for each that is kept, and two for its mark.
constexpr std::size_t most_file_bytes = 4 * most_plugin_source_bytes + 2;
/// An `update` with more parameters than this is taken for some other function.
constexpr int most_mistaken_parameters = 4;

std::span<const std::uint8_t> bytes_of(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

/// Text that a saved world can hold, whatever the host called the file.
std::string tidy_file_name(std::string_view file) {
  std::string name = rhai::decode_source(bytes_of(file)).value_or("");
  std::size_t length = std::min(name.size(), most_name_bytes);
  while (length < name.size() && (name[length] & 0xc0) == 0x80) {
    --length;
  }
  name.resize(length);
  return name.empty() ? "plugin.rhai" : name;
}

std::optional<rhai::Error> take_source(std::span<const std::uint8_t> bytes, Script& script) {
  const rhai::Error too_long{.cause = "the script is longer than the limit of " +
                                      std::to_string(most_plugin_source_bytes / 1024) + " KiB"};
  if (bytes.size() > most_file_bytes) return too_long;
  std::optional<std::string> source = rhai::decode_source(bytes);
  if (!source) return rhai::Error{.cause = "this is not a text file, so it cannot be a script"};
  if (source->size() > most_plugin_source_bytes) return too_long;
  script.source = std::move(*source);
  return std::nullopt;
}

std::optional<rhai::Error> find_update(Script& script) {
  script.update = script.program->find_function("update", 2);
  for (int arity = 0; arity <= most_mistaken_parameters && !script.update; ++arity) {
    if (script.program->find_function("update", arity)) {
      return rhai::Error{.cause = "`update` must take two parameters, as in `fn update(x, y)`"};
    }
  }
  return std::nullopt;
}

std::optional<rhai::Error> define_material(Script& script) {
  const std::optional<rhai::FunctionId> info_function = script.program->find_function("info", 0);
  if (!info_function) return rhai::Error{.cause = "a plugin needs `fn info()`, which describes its material"};
  Trial trial(script.program);
  if (!trial.call(*info_function)) return trial.runner().error();
  const InfoReading reading = read_info(trial.runner().result());
  if (!reading.error.empty()) return rhai::Error{.cause = reading.error};

  if (!reading.warning.empty()) script.warning = rhai::describe({.cause = reading.warning}, script.file);
  script.own_name = reading.info.name;
  script.material = material_of(reading.info, Habit{});
  if (script.update) script.material = material_of(reading.info, trial.observe_habit(script));
  return std::nullopt;
}

}  // namespace

std::optional<rhai::Error> compile_script(std::span<const std::uint8_t> bytes, Script& script) {
  if (std::optional<rhai::Error> error = take_source(bytes, script)) return error;
  const rhai::Compiled compiled = rhai::compile(script.source, host_functions());
  if (!compiled.program) return compiled.error;
  script.program = compiled.program;
  return std::nullopt;
}

PluginReading read_plugin(std::span<const std::uint8_t> bytes, std::string_view file) {
  Script script{.file = tidy_file_name(file)};
  std::optional<rhai::Error> error = compile_script(bytes, script);
  if (!error) error = find_update(script);
  if (!error) error = define_material(script);
  if (error) return {.error = rhai::describe(*error, script.file)};
  return {.plugin = {std::make_shared<const Script>(std::move(script))}};
}

PluginReading read_plugin(std::string_view source, std::string_view file) {
  return read_plugin(bytes_of(source), file);
}

bool add_or_replace(Plugins& plugins, const Plugin& plugin) {
  const auto namesake = std::ranges::find_if(
      plugins, [&](const Plugin& each) { return same_name(each.name(), plugin.name()); });
  if (namesake != plugins.end()) {
    *namesake = plugin;
    return true;
  }
  if (plugins.size() == most_plugins) return false;
  plugins.push_back(plugin);
  return true;
}

std::string no_room_for(const Plugin& plugin) {
  return plugin.script->file + ": a world has room for " + std::to_string(most_plugins) +
         " plugins, and no more";
}

}  // namespace pokeable::falling_sand
