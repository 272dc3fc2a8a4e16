// The records of a world file: its settings, plugins, materials and actors.
//
// A reader that meets a count or a text over its limit fails before anything is allocated for it.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "falling_sand/sim/plugins/plugin_record.h"
#include "falling_sand/sim/saving/material_table.h"
#include "falling_sand/sim/saving/records.h"
#include "falling_sand/sim/settings.h"
#include "falling_sand/sim/state.h"

namespace pokeable::falling_sand::saving {

// The most that each list may come to once it is unpacked.
inline constexpr std::size_t most_settings_bytes = 64 << 10;
inline constexpr std::size_t most_plugins_bytes = most_plugins * (most_plugin_source_bytes + 1024);
inline constexpr std::size_t most_materials_bytes = 128 << 10;
inline constexpr std::size_t most_actors_bytes = 1 << 20;

Buffer write_settings(const Settings& settings);
/// A setting that is missing keeps its value, an unknown one is skipped, and one out of range is clamped.
void read_settings(RecordReader& reader, Settings& settings);

Buffer write_plugins(std::span<const PluginRecord> plugins);
void read_plugins(RecordReader& reader, std::vector<PluginRecord>& plugins);

Buffer write_materials(const MaterialTable& table);
void read_materials(RecordReader& reader, MaterialTable& table);

/// All that is not on the grid: debris, creatures, saplings, tsunamis, gamma rays and flashes.
Buffer write_actors(const State& state);
void read_actors(RecordReader& reader, State& state);

}  // namespace pokeable::falling_sand::saving
