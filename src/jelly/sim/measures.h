// Figures about the jelly, measured when asked for.
#pragma once

#include <cstdint>

#include "jelly/sim/jelly_world.h"

namespace pokeable::jelly {

/// As it is deformed now, over that of the moulded cube.
float volume_share(const JellyWorld& world);
/// The same, for what the drawn surfaces enclose.
float drawn_volume_share(const JellyWorld& world);
/// The largest strain of any cell: 1 is twice its length.
float largest_strain(const JellyWorld& world);
float kinetic_energy(const JellyWorld& world);
int inverted_cells(const JellyWorld& world);
/// Edges that have a triangle on one side only.
int open_edges(const JellyWorld& world);
/// How far the deepest drawn vertex is inside the plate, the table or another piece.
float deepest_overlap(const JellyWorld& world);
std::uint64_t state_hash(const JellyWorld& world);

}  // namespace pokeable::jelly
