// The .sand file, which holds all of a world. docs/world-format.md describes it.
//
// The same world gives the same bytes on every platform. No file that is accepted holds a value that the
// simulation could not run on, and the work and memory for any input are bounded.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "falling_sand/sim/materials/material.h"
#include "falling_sand/sim/plugins/plugin_record.h"
#include "falling_sand/sim/settings.h"
#include "falling_sand/sim/state.h"

namespace pokeable::falling_sand {

/// Anything that `write_world` can produce fits.
inline constexpr std::size_t most_world_file_bytes = std::size_t{48} << 20;

/// The state's ids are those of the built-in materials, and then those of the plugins in order.
struct SavedWorld {
  State state;
  Settings settings;
  std::vector<PluginRecord> plugins;
};

/// The plugins must keep to the limits in plugin_record.h, and every cell must be of a built-in material, of
/// an added one or of a plugin's. A file has only the names of added materials, so one with cells of them is
/// refused on reading.
std::vector<std::uint8_t> write_world(const State& state, const Settings& settings,
                                      std::span<const PluginRecord> plugins,
                                      std::span<const Material> added = {});

struct WorldReading {
  /// Null if the file was refused.
  std::unique_ptr<SavedWorld> world;
  /// A sentence that names the cause, for a person to read.
  std::string error;
};

WorldReading read_world(std::span<const std::uint8_t> file);

}  // namespace pokeable::falling_sand
