// The materials of a world, by id, and what the vector passes need of them as tables.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "engine/core/byte_lanes.h"
#include "falling_sand/sim/materials/material.h"

namespace pokeable::falling_sand {

/// Temperatures in the tables are in steps of this much heat.
inline constexpr int heat_step_shift = 6;
/// A table holds a temperature this many steps up, so that it can be below the air's.
inline constexpr int heat_step_bias = 8;
/// Shifting a table's share left by this makes it a share of 32768.
inline constexpr int share_shift = 6;

/// Chances are odds, and shares are in 512ths.
struct MaterialTables {
  ByteTable sink;
  ByteTable yield;
  ByteTable yield_to_grains;

  ByteTable conductivity;
  ByteTable temperature;
  ByteTable grip;
  ByteTable convection;

  /// Not 0 for a material that reacts, changes by itself, or is a source of heat or cold.
  ByteTable is_active;
  ByteTable is_source;
  /// Materials that react are sorted into eight kins, a bit for each. One can react with another only if its
  /// kin is among the other's partners.
  ByteTable kin;
  ByteTable partners;
  /// At least the chance of any change that needs no heat.
  ByteTable change_odds;
  /// Not 0 for a material whose first change happens on every tick, as a flame's does.
  ByteTable always_changes;
  /// The steps of heat from which it may change. 0 is never.
  ByteTable changing_heat;
  ByteTable splash;
};

class Materials {
 public:
  explicit Materials(std::vector<Material> list);

  std::span<const Material> all() const { return list_; }
  /// An id with no material, such as the wall's, gives one that is fixed and holds back blasts.
  const Material& operator[](MaterialId id) const { return id < count_ ? list_[id] : bedrock_; }
  /// Ignores case, spaces, hyphens and underscores.
  std::optional<MaterialId> find(std::string_view name) const;
  const MaterialTables& tables() const { return tables_; }

  /// The place in `agent`'s list of its reaction with `other`.
  std::optional<int> reaction_between(MaterialId agent, MaterialId other) const {
    const int number = reaction_numbers_[agent][other];
    return number == 0 ? std::nullopt : std::optional(number - 1);
  }

  /// A new cell, whose tone and heading come from `bits`.
  Cell make(MaterialId id, std::uint32_t bits) const;

 private:
  void tabulate_motion_and_heat(MaterialId id);
  void tabulate_reactions(MaterialId id);
  void tabulate_kins();

  std::vector<Material> list_;
  /// Asking the list would cost a division for every cell.
  std::size_t count_;
  Material bedrock_{.name = "Wall", .yields_to_blasts = false};
  MaterialTables tables_;
  std::vector<std::array<std::uint8_t, 256>> reaction_numbers_;
};

}  // namespace pokeable::falling_sand
