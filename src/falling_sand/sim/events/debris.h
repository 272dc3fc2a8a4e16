// Cells in flight. They move one cell at a time along one axis, so they pass no wall, and they rejoin the
// grid where they come to rest. None is ever lost: one with nowhere to land waits.
#pragma once

#include "falling_sand/sim/scene.h"

namespace pokeable::falling_sand {

/// Lifts a cell off the grid. The velocity is in cells a tick. When too much is in flight, it stays where it
/// is.
bool throw_cell(Scene& scene, Point place, glm::vec2 velocity);
/// The same, after breaking it into what its material shatters into.
bool shatter(Scene& scene, Point place, glm::vec2 velocity, Random& random);
/// For a cell that has landed hard: throws it up, or the liquid that it has hit.
void splash(Scene& scene, Point place, Random& random);

void fly_debris(Scene& scene);

}  // namespace pokeable::falling_sand
