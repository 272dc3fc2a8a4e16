#include "falling_sand/sim/plugins/script_check.h"

#include "falling_sand/sim/plugins/trial.h"
#include "falling_sand/sim/world.h"

namespace pokeable::falling_sand {
namespace {

constexpr Point world_size{32, 32};
constexpr int tried_ticks = 60;

ScriptCheck check_plugin(const PluginReading& reading) {
  if (!reading.plugin.script) return {.error = reading.error};
  ScriptCheck check;
  if (!reading.plugin.script->warning.empty()) check.warnings.push_back(reading.plugin.script->warning);
  World world(world_size);
  world.set_plugins({reading.plugin});
  world.fill(static_cast<MaterialId>(world.materials().all().size() - 1), world_size / 2, {1, 1});
  for (int tick = 0; tick < tried_ticks; ++tick) {
    world.step();
    for (const ScriptMessage& message : world.take_script_messages()) {
      if (message.is_error) check.warnings.push_back(message.text);
    }
  }
  return check;
}

}  // namespace

ScriptCheck check_script(std::string_view contents, std::string_view file,
                         std::optional<std::uint64_t> most_operations,
                         const std::function<void(std::string_view)>& print) {
  const std::span bytes(reinterpret_cast<const std::uint8_t*>(contents.data()), contents.size());
  Script script;
  if (const std::optional<rhai::Error> error = compile_script(bytes, script)) {
    return {.error = rhai::describe(*error, file)};
  }
  Trial trial(script.program, {.operations = most_operations.value_or(rhai::Limits{}.operations)});
  trial.runner().on_print(print);
  if (!trial.call(std::nullopt)) return {.error = rhai::describe(trial.runner().error(), file)};
  return script.program->find_function("info", 0) ? check_plugin(read_plugin(bytes, file)) : ScriptCheck{};
}

}  // namespace pokeable::falling_sand
