// Brings down the trees and timber that a blast has cut off from the ground.
#pragma once

#include "falling_sand/sim/scene.h"

namespace pokeable::falling_sand {

/// Call this when the scene's flood has just walked the blast.
void topple_what_is_cut_off(Scene& scene, glm::vec2 blast_centre, Random& random);

}  // namespace pokeable::falling_sand
