// Fire. A flame is a free gas, whose tone is its life. An ember is a cell of fuel that has caught: it stays
// where it is, and sheds flames until its fuel is gone.
#pragma once

#include <vector>

#include "falling_sand/sim/scene.h"

namespace pokeable::falling_sand {

/// Ground or wood of a lower tone than this is drawn scorched.
inline constexpr std::uint8_t least_clean_tone = 32;

/// The reactions of something hot enough to set things alight, followed by `others`.
std::vector<Reaction> kindling(const Settings& settings, const std::vector<Reaction>& others);

/// Turns a cell of fuel into an ember.
void ignite(Scene& scene, Point place, Random& random);
/// Blackens what is there, and a little way round.
void scorch(Scene& scene, Point place, Random& random);
void burn_down(Scene& scene, Point place, Random& random);
void thin_smoke(Scene& scene, Point place, Random& random);

/// Lava that meets water sets as stone where it rests on something solid, and elsewhere as rock, which sinks.
void quench(Scene& scene, Point place, Random& random);
/// It sets in the same way where it is open to the air.
void cool(Scene& scene, Point place, Random& random);

}  // namespace pokeable::falling_sand
