// A file's own list of materials. Its cells are numbered by this list, and find their ids by name.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "falling_sand/sim/materials/material.h"
#include "falling_sand/sim/plugins/plugin_record.h"
#include "falling_sand/sim/state.h"

namespace pokeable::falling_sand::saving {

struct ListedMaterial {
  std::string name;
  /// The range from which its cells draw their tones. It serves only to predict them.
  std::uint8_t least_tone = 0;
  std::uint8_t most_tone = 255;
};

using MaterialTable = std::vector<ListedMaterial>;

/// The table in the order of a state's ids: the built-in materials, any that a program added, and then the
/// plugins'.
MaterialTable table_of(std::span<const PluginRecord> plugins, std::span<const Material> added = {});

/// Whether every material from `first` on has a name, which no other of them has.
bool has_distinct_names(const MaterialTable& table, std::size_t first = 0);

/// Renumbers the state's cells and debris from one table to another, by name. Returns why not, if a cell's
/// material is missing from either. One that no cell is made of does not matter.
std::string renumber(State& state, const MaterialTable& from, const MaterialTable& to);

}  // namespace pokeable::falling_sand::saving
