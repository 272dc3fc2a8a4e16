#include "falling_sand/sim/plugins/script_names.h"

#include "engine/core/names.h"
#include "falling_sand/sim/materials/ids.h"
#include "falling_sand/sim/plugins/plugin.h"

namespace pokeable::falling_sand {

ScriptNames::ScriptNames(const Materials& materials, std::span<const Script* const> scripts)
    : first_plugin_(static_cast<MaterialId>(materials.all().size() - scripts.size())) {
  const auto add_materials = [&](std::size_t first, std::size_t end) {
    for (std::size_t id = first; id < end; ++id) {
      entries_.push_back({name_key(materials.all()[id].name), static_cast<MaterialId>(id)});
    }
  };
  constexpr MaterialId first_unknown_to_sandy = id::dirt;
  add_materials(0, first_unknown_to_sandy);
  for (const Script* script : scripts) {
    const auto material = static_cast<MaterialId>(first_plugin_ + own_keys_.size());
    own_keys_.push_back(name_key(script->own_name));
    entries_.push_back({own_keys_.back(), material});
  }
  add_materials(first_unknown_to_sandy, materials.all().size());
}

std::optional<MaterialId> ScriptNames::find(std::string_view name, MaterialId asker) const {
  const std::uint64_t key = name_key(name);
  if (asker >= first_plugin_ && own_keys_[asker - first_plugin_] == key) return asker;
  for (const Entry& entry : entries_) {
    if (entry.key == key) return entry.material;
  }
  return std::nullopt;
}

}  // namespace pokeable::falling_sand
