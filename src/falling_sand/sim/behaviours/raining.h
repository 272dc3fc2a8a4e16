// Clouds and rain.
#pragma once

#include "falling_sand/sim/scene.h"

namespace pokeable::falling_sand {

/// A cloud rains from its underside, in showers that pass along the sky.
void shed_rain(Scene& scene, Point place, Random& random);
/// A drop that has landed waters a plant, drips through foliage, wets soil, or else gathers as water.
void soak_in(Scene& scene, Point place, Random& random);

/// Where something small that lies at `place` comes out, if it slips down through the foliage below it.
Point below_foliage(const Scene& scene, Point place);

}  // namespace pokeable::falling_sand
