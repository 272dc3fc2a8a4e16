// Trees. A tree's whole shape follows from its nature and its height, and is written into the grid a little
// at a time, as wood and leaves. A limb stops at whatever is in its way.
#pragma once

#include "falling_sand/sim/scene.h"

namespace pokeable::falling_sand {

/// A leaf's tone holds the colour of its tree in the top two bits, and its own lightness in the rest.
inline constexpr int leaf_shades = 64;
/// The tone of a seed that a tree dropped. One that was sown has any other.
inline constexpr int windfall_tone = 0;

/// For a seed on wet soil. One that is too close to a trunk rots.
void sprout(Scene& scene, Point place, Random& random);
void drop_seed(Scene& scene, Point place, Random& random);
/// For a seed that lies on foliage.
void slip_through(Scene& scene, Point place, Random& random);
/// Grains and liquids drop through a crown and flow round a trunk, as if the tree stood in front of them.
/// Wood and leaves that were painted hold them, like any wall.
Reaction sifting();

void grow_saplings(Scene& scene);
/// A full-grown tree, at once.
void plant_tree(Scene& scene, Point foot, Random& random);

}  // namespace pokeable::falling_sand
