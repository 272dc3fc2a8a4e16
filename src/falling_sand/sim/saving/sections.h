// What goes in each section of a world file.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "falling_sand/sim/saving/envelope.h"
#include "falling_sand/sim/saving/material_table.h"
#include "falling_sand/sim/saving/world_file.h"

namespace pokeable::falling_sand::saving {

namespace tag {

inline constexpr std::string_view world = "WRLD";
// These four are packed lists.
inline constexpr std::string_view settings = "SETS";
inline constexpr std::string_view plugins = "PLUG";
inline constexpr std::string_view materials = "MATS";
inline constexpr std::string_view actors = "ACTS";

inline constexpr std::string_view cells = "CELL";
inline constexpr std::string_view heat = "HEAT";
inline constexpr std::string_view wind = "WIND";

}  // namespace tag

/// The state's cells are numbered by the table.
std::vector<Section> write_sections(const State& state, const Settings& settings,
                                    std::span<const PluginRecord> plugins, const MaterialTable& table);

WorldReading read_sections(std::span<const Section> sections);

}  // namespace pokeable::falling_sand::saving
