#include "falling_sand/sim/saving/world_file.h"

#include "falling_sand/sim/saving/sections.h"

namespace pokeable::falling_sand {

std::vector<std::uint8_t> write_world(const State& state, const Settings& settings,
                                      std::span<const PluginRecord> plugins,
                                      std::span<const Material> added) {
  return saving::seal(saving::write_sections(state, settings, plugins, saving::table_of(plugins, added)));
}

WorldReading read_world(std::span<const std::uint8_t> file) {
  saving::Unsealing unsealing = saving::unseal(file);
  if (!unsealing.error.empty()) return {.error = std::move(unsealing.error)};
  return saving::read_sections(unsealing.sections);
}

}  // namespace pokeable::falling_sand
