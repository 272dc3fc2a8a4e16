// A beam from the sky. It burns down through everything in its path, and melts the sides of the shaft.
#pragma once

#include "falling_sand/sim/scene.h"

namespace pokeable::falling_sand {

void call_gamma_ray(Scene& scene, int x, int radius);
void burn_gamma_rays(Scene& scene);

}  // namespace pokeable::falling_sand
