// How motion dies away: the wobble fades, a landing is dead, and what has stopped falls asleep.
#pragma once

#include <span>

#include "jelly/sim/contact/collisions.h"
#include "jelly/sim/events.h"
#include "jelly/sim/material.h"

namespace pokeable::jelly {

/// Call this after a tick's substeps, for a piece that is awake. It measures the piece.
void settle(Piece& piece, const Material& material, Events& events);

/// Pieces that meet sleep together or not at all.
void put_calm_pieces_to_sleep(const Pieces& pieces, std::span<const Meeting> meetings);

}  // namespace pokeable::jelly
