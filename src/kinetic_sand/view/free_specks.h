// The specks that belong to no surface of the sand: crumbs, dust, and what has been spilt around the tray.
#pragma once

#include <span>
#include <vector>

#include "kinetic_sand/sim/rubble/rubble.h"
#include "kinetic_sand/view/specks.h"
#include "kinetic_sand/view/staging.h"

namespace pokeable::kinetic_sand {

constexpr int spilt_grain_count = 1400;
/// Past this many specks, fines and dust are left out. Whole crumbs never are.
constexpr std::size_t airborne_grain_capacity = 30'000;

/// How much of the fines and the dust is drawn.
struct SpeckDetail {
  float density = 1.0f;
  float least_radius_cm = 0.0f;
};

/// Appends the grains that lie on the rim, and on the table, of any tray that has been played with.
void strew_spills(std::vector<SpeckVertex>& specks);

/// Appends the crumbs that are `moving`, or the others.
void append_crumbs(std::span<const Crumb> crumbs, bool moving, std::uint32_t tick, const Staging& staging,
                   std::vector<SpeckVertex>& specks, const SpeckDetail& detail);

/// Appends the puffs of dust that recent landings have raised. They are a function of their age alone.
void append_dust(std::span<const Impact> impacts, std::uint32_t tick, float lag_s, const SpeckDetail& detail,
                 std::vector<SpeckVertex>& specks);

}  // namespace pokeable::kinetic_sand
