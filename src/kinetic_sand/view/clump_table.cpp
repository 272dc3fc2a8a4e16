#include "kinetic_sand/view/clump_table.h"

#include "kinetic_sand/view/gathering.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr int clumps_per_row = 64;
constexpr int texels_per_clump = 4;

Clump on_its_way_home(Clump clump, float gathered) {
  const Flight flight = fly_home(clump.position_cm, clump.home_cm, gathered);
  clump.position_cm = flight.position_cm;
  clump.rotation = glm::slerp(clump.rotation, glm::quat(1.0f, 0.0f, 0.0f, 0.0f), flight.progress);
  clump.squash += (glm::mat3(1.0f) - clump.squash) * flight.progress;
  clump.wear *= smooth_ramp(1.0f, 0.6f, flight.progress);
  clump.crack = 0.0f;
  return clump;
}

}  // namespace

Clump rewound(Clump clump, float ago_s) {
  clump.position_cm -= clump.velocity_cm_s * ago_s;
  clump.rotation = glm::normalize(glm::quat(1.0f, clump.spin_rad_s * (-0.5f * ago_s)) * clump.rotation);
  return clump;
}

ClumpTable::ClumpTable(gpu::Device& device)
    : device_(device),
      texture_(device.create_texture({.format = gpu::Format::rgba32f,
                                      .width = clumps_per_row * texels_per_clump,
                                      .height = clump_capacity / clumps_per_row})) {
  entries_.reserve(clump_capacity);
}

ClumpTable::ClumpEntry ClumpTable::entry_for(const Clump& clump, float sunk) {
  const glm::mat3 shape = clump.shape();
  return {{shape[0], clump.wear},
          {shape[1], clump.crack},
          {shape[2], sunk},
          {clump.position_cm - shape * clump.home_cm, clump.was_lifted && !clump.has_landed ? 1.0f : 0.0f}};
}

void ClumpTable::update(std::span<const Clump> clumps, std::uint32_t tick, const Staging& staging) {
  const int rows = (static_cast<int>(clumps.size()) + clumps_per_row - 1) / clumps_per_row;
  if (rows == 0) return;
  entries_.assign(static_cast<std::size_t>(rows) * clumps_per_row, {});
  for (std::size_t index = 0; index < clumps.size(); ++index) {
    const Clump& clump = clumps[index];
    if (clump.state == ClumpState::unused || clump.state == ClumpState::waiting) continue;
    if (staging.gathered > 0.0f) {
      entries_[index] = entry_for(on_its_way_home(clump, staging.gathered), 0.0f);
    } else if (clump.has_mass()) {
      const bool is_in_hand = clump.state == ClumpState::held && clump.was_lifted;
      const float lead_s = is_in_hand ? 0.0f : rubble_lead_s(tick);
      entries_[index] = entry_for(rewound(clump, staging.lag_s() + lead_s), 0.0f);
    } else if (clump.state == ClumpState::rejoined) {
      // The resting sand rises through it early in the handover, and it sinks later.
      const float handed_over =
          (static_cast<float>(tick - clump.rejoined_tick) - surface_grace_ticks) / handover_ticks;
      entries_[index] = entry_for(clump, smooth_ramp(0.3f, 1.0f, handed_over));
    }
  }
  device_.write_texture(texture_, gpu::bytes_of_all(entries_), {.height = rows});
}

}  // namespace pokeable::kinetic_sand
