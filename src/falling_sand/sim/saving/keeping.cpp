#include "falling_sand/sim/saving/keeping.h"

#include <algorithm>

namespace pokeable::falling_sand {

std::vector<std::uint8_t> save_world(const World& world) {
  std::vector<PluginRecord> records(world.plugins().size());
  std::ranges::transform(world.plugins(), records.begin(), &Plugin::record);
  return write_world(world.state(), world.settings(), records, world.added_materials());
}

void OpenedFile::pour_into(World& world) const {
  world.set_settings(saved->settings);
  world.restore(saved->state, plugins);
}

OpenedFile open_world_file(std::span<const std::uint8_t> file) {
  WorldReading reading = read_world(file);
  if (!reading.world) return {.error = reading.error};
  Plugins plugins;
  for (const PluginRecord& record : reading.world->plugins) {
    PluginReading compiled = read_plugin(record.source, record.file);
    if (!compiled.plugin.script) return {.error = "A plugin in this world is broken. " + compiled.error};
    compiled.plugin.is_stopped = record.is_stopped;
    const std::size_t earlier = plugins.size();
    if (!add_or_replace(plugins, compiled.plugin) || plugins.size() == earlier) {
      return {.error = "This world is corrupt: two of its plugins are named " + compiled.plugin.name() + "."};
    }
  }
  return {std::move(reading.world), std::move(plugins)};
}

}  // namespace pokeable::falling_sand
