// The materials by the names that scripts know them by.
//
// Sandy has only the first sixteen built-in materials, and its scripts must find what they found there. So a
// script's own name means itself, and a plugin's name wins over that of any later built-in material.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "falling_sand/sim/materials/materials.h"

namespace pokeable::falling_sand {

struct Script;

class ScriptNames {
 public:
  /// The scripts are those of the last materials in the list.
  ScriptNames(const Materials& materials, std::span<const Script* const> scripts);

  MaterialId first_plugin() const { return first_plugin_; }
  std::optional<MaterialId> find(std::string_view name, MaterialId asker) const;

 private:
  struct Entry {
    std::uint64_t key;
    MaterialId material;
  };

  MaterialId first_plugin_;
  /// The first that fits wins.
  std::vector<Entry> entries_;
  std::vector<std::uint64_t> own_keys_;
};

}  // namespace pokeable::falling_sand
