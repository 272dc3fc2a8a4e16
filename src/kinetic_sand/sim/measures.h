// Figures read from a world as it is. None of them is stored.
#pragma once

#include <cstdint>

#include "kinetic_sand/sim/sand_world.h"

namespace pokeable::kinetic_sand {

/// The ledger: grid, clumps, crumbs and what a tool is pushing, together.
Mass mass_by_colour(const SandWorld& world);
double sand_volume_cm3(const SandWorld& world);

/// What the drawn surfaces enclose, plus the crumbs. The surface must be completely up to date.
double drawn_volume_cm3(const SandWorld& world);

/// The mass above the bed that has never fallen or been pushed about.
int standing_mass(const SandGrid& grid);
/// The share of the loaf that is no longer standing, from 0 to 1.
double disturbed_share(const SandWorld& world);

int mass_outside_tray(const SandWorld& world);

/// The top of the sand at a point, clumps included.
float height_at(const SandWorld& world, const glm::vec2& point_cm);

std::uint64_t state_hash(const SandWorld& world);

}  // namespace pokeable::kinetic_sand
