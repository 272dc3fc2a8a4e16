// Explosions. The wave walks outwards from the charge through air and through whatever yields to it, so a
// wall that does not yield shelters what is behind it.
#pragma once

#include "falling_sand/sim/scene.h"

namespace pokeable::falling_sand {

/// Sets off the cell and all of its material that is joined to it, as one charge. A larger charge reaches
/// further.
void detonate(Scene& scene, Point place, Random& random);
/// A blast from one place, with a reach in cells at the default settings.
void blast(Scene& scene, Point centre, float reach, Random& random);

void age_flashes(State& state);

}  // namespace pokeable::falling_sand
