#include "falling_sand/sim/materials/materials.h"

#include <bitset>

#include "engine/core/maths.h"
#include "engine/core/names.h"
#include "falling_sand/sim/grid/dice.h"

namespace pokeable::falling_sand {
namespace {

int table_share(float share) {
  return std::min(round_to_int(share * (32768 >> share_shift)), 255);
}

using MaterialSet = std::bitset<256>;

/// Materials that share a bit of `MaterialTables::kin`, and everything that any of them reacts with.
struct Kin {
  /// How many pairs would wrongly seem to react, if it took in a material that reacts with `others`.
  std::size_t false_pairs_with(const MaterialSet& others) const {
    return members * (others & ~partners).count() + (partners & ~others).count();
  }

  std::size_t members = 0;
  MaterialSet partners;
};

MaterialSet partners_in(const std::array<std::uint8_t, 256>& reaction_numbers) {
  MaterialSet partners;
  for (std::size_t other = 0; other < partners.size(); ++other) {
    partners[other] = reaction_numbers[other] != 0;
  }
  return partners;
}

/// Adds a material that reacts with `others` to a kin, and returns which. It goes where it makes the fewest
/// false pairs, since each of those sends cells down the slow path.
int join_nearest_kin(std::span<Kin> kins, const MaterialSet& others) {
  const auto false_pairs = [&](const Kin& kin) { return kin.false_pairs_with(others); };
  const auto nearest = std::ranges::min_element(kins, {}, false_pairs);
  ++nearest->members;
  nearest->partners |= others;
  return static_cast<int>(nearest - kins.begin());
}

}  // namespace

Materials::Materials(std::vector<Material> list)
    : list_(std::move(list)), count_(list_.size()), reaction_numbers_(list_.size()) {
  for (std::size_t id = 0; id < list_.size(); ++id) {
    tabulate_motion_and_heat(static_cast<MaterialId>(id));
    tabulate_reactions(static_cast<MaterialId>(id));
  }
  tabulate_kins();
}

void Materials::tabulate_motion_and_heat(MaterialId id) {
  const Material& material = list_[id];
  tables_.sink.set(id, odds(material.moves.sink));
  tables_.yield.set(id, odds(material.moves.yield));
  tables_.yield_to_grains.set(id, odds(material.moves.yield_to(Phase::powder)));
  tables_.splash.set(id, odds(material.moves.splash));
  tables_.conductivity.set(id, table_share(material.thermal.conductivity));
  tables_.temperature.set(id, (heat_of(material.thermal.celsius) >> heat_step_shift) + heat_step_bias);
  tables_.grip.set(id, table_share(material.thermal.grip));
  tables_.convection.set(id, table_share(material.thermal.convection));
  tables_.is_source.set(id, tables_.temperature[id] != heat_step_bias ? 1 : 0);
}

void Materials::tabulate_reactions(MaterialId id) {
  const Material& material = list_[id];
  for (std::size_t number = 0; number < material.reactions.size(); ++number) {
    const Reaction& reaction = material.reactions[number];
    if (reaction.chance <= 0.0f) continue;
    for (const MaterialId other : reaction.with) {
      reaction_numbers_[id][other] = static_cast<std::uint8_t>(number + 1);
    }
  }
  float change_chance = 0.0f;
  for (const Change& change : material.changes) {
    if (!change.above_celsius) {
      change_chance += change.chance;
    } else if (change.chance > 0.0f) {
      const int steps = std::max(heat_of(*change.above_celsius) >> heat_step_shift, 1);
      const int earlier = tables_.changing_heat[id];
      tables_.changing_heat.set(id, earlier == 0 ? steps : std::min(earlier, steps));
    }
  }
  tables_.change_odds.set(id, odds(change_chance));
  if (!material.changes.empty()) {
    const Change& first = material.changes.front();
    tables_.always_changes.set(id, !first.above_celsius && first.chance >= 1.0f ? 1 : 0);
  }
}

void Materials::tabulate_kins() {
  std::array<Kin, 8> kins{};
  for (std::size_t number = 0; number < list_.size(); ++number) {
    const auto id = static_cast<MaterialId>(number);
    const MaterialSet others = partners_in(reaction_numbers_[id]);
    if (others.any()) tables_.kin.set(id, 1 << join_nearest_kin(kins, others));
    for (std::size_t other = 0; other < others.size(); ++other) {
      const auto other_id = static_cast<MaterialId>(other);
      if (others[other]) tables_.partners.set(other_id, tables_.partners[other_id] | tables_.kin[id]);
    }
    tables_.is_active.set(id, tables_.kin[id] | tables_.change_odds[id] | tables_.is_source[id]);
  }
}

std::optional<MaterialId> Materials::find(std::string_view name) const {
  const auto found =
      std::ranges::find_if(list_, [&](const Material& each) { return same_name(each.name, name); });
  if (found == list_.end()) return std::nullopt;
  return static_cast<MaterialId>(found - list_.begin());
}

Cell Materials::make(MaterialId id, std::uint32_t bits) const {
  if (id == air) return {};
  const Material& material = (*this)[id];
  const Movement& moves = material.moves;
  int bits_of_motion = motion::of(moves.phase);
  // What falls starts out moving, so that nothing leans on it before it has found its footing.
  if ((bits_of_motion & motion::falls) != 0) bits_of_motion |= 2;
  if (moves.rolls || moves.phase == Phase::gas) bits_of_motion |= motion::lively;
  if (moves.phase == Phase::liquid && (bits >> 16 & 1) != 0) bits_of_motion |= motion::rightwards;
  const unsigned tone =
      material.least_tone + (bits & 0xffff) % (material.most_tone - material.least_tone + 1);
  return {id, moves.density, static_cast<std::uint8_t>(bits_of_motion), static_cast<std::uint8_t>(tone)};
}

}  // namespace pokeable::falling_sand
