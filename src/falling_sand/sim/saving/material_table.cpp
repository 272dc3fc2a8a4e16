#include "falling_sand/sim/saving/material_table.h"

#include <algorithm>
#include <array>

#include "engine/core/names.h"
#include "falling_sand/sim/materials/catalogue.h"
#include "falling_sand/sim/saving/envelope.h"

namespace pokeable::falling_sand::saving {
namespace {

/// Returns the table's size if the name is not in it. The last of a name wins, so a plugin keeps its cells
/// when a later release has a built-in material of its name.
std::size_t number_of(const MaterialTable& table, std::string_view name) {
  for (std::size_t number = table.size(); number-- > 0;) {
    if (same_name(table[number].name, name)) return number;
  }
  return table.size();
}

}  // namespace

MaterialTable table_of(std::span<const PluginRecord> plugins, std::span<const Material> added) {
  MaterialTable table;
  for (const Material& material : built_in_materials({})) {
    table.push_back({material.name, material.least_tone, material.most_tone});
  }
  // Air has no tone.
  table[air].most_tone = 0;
  for (const Material& material : added) {
    table.push_back({material.name, material.least_tone, material.most_tone});
  }
  for (const PluginRecord& plugin : plugins) {
    table.push_back({plugin.name});
  }
  return table;
}

bool has_distinct_names(const MaterialTable& table, std::size_t first) {
  for (std::size_t number = first; number < table.size(); ++number) {
    if (table[number].name.empty() || number_of(table, table[number].name) != number) return false;
  }
  return true;
}

std::string renumber(State& state, const MaterialTable& from, const MaterialTable& to) {
  std::array<MaterialId, 256> new_ids;
  new_ids.fill(wall);
  for (std::size_t number = 0; number < from.size(); ++number) {
    const std::size_t id = number_of(to, from[number].name);
    if (id < to.size()) new_ids[number] = static_cast<MaterialId>(id);
  }

  std::array<bool, 256> is_used{};
  const auto convert = [&](MaterialId& material) {
    is_used[material] = true;
    material = new_ids[material];
  };
  Grid& grid = state.grid;
  for (int y = 0; y < grid.size.y; ++y) {
    std::ranges::for_each(std::span(grid.material).subspan(grid.index({0, y}), grid.size.x), convert);
  }
  for (std::size_t number = 0; number < state.debris.size(); ++number) {
    convert(state.debris[number].cell.material);
  }

  for (std::size_t number = 0; number < is_used.size(); ++number) {
    if (!is_used[number] || new_ids[number] != wall) continue;
    if (number >= from.size()) return corruption("a cell is of a material that it does not list");
    return "This world has an unknown material, \"" + from[number].name +
           "\". It may need a later version of Falling Sand.";
  }
  return {};
}

}  // namespace pokeable::falling_sand::saving
