// Plants, grass and algae. They grow only into air or water that they can reach, so never through a wall.
#pragma once

#include "falling_sand/sim/scene.h"

namespace pokeable::falling_sand {

/// A plant's tone is its vigour, which it hands on to the shoot that it grows. Over earth, it grows roots
/// too.
void grow_plant(Scene& scene, Point place, Random& random);
/// Sends new vigour up the stem to its tip.
void water_plant(Scene& scene, Point place, Random& random);
void harden_under_load(Scene& scene, Point place, Random& random);

/// Loose grass roots where it lands on earth. Rooted grass grows a blade and spreads, faster where it is
/// moist.
void tend_grass(Scene& scene, Point place, Random& random);
/// Roots a blade of grass at its full height. `place` is just over the ground.
void plant_blade(Scene& scene, Point place, Random& random);

/// For a cell of water beside algae.
void bloom(Scene& scene, Point place, Random& random);
void wither_algae(Scene& scene, Point place, Random& random);

}  // namespace pokeable::falling_sand
