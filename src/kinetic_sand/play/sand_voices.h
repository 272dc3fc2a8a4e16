// Kinetic Sand's sounds. Strength runs from 0 to 1.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/toy/sound_recipe.h"

namespace pokeable::kinetic_sand {

enum class Sound : std::uint8_t {
  // These are sustained.
  knife,   ///< By the blade's speed in the sand: a hiss at 0.1, a crunch at 1.
  pour,    ///< By how much is falling from a lifted chunk.
  rake,    ///< By speed.
  roller,  ///< By speed.

  // These are played once.
  slump,    ///< A slab lets go. By its size: bigger is deeper.
  clump,    ///< A clump lands. By its size and speed; many at once become a patter.
  squelch,  ///< The hand presses in: about 0.4 for a fingertip, and 1 for the palm.
  splat,    ///< A lifted chunk lands.
  pat,      ///< A mold presses down.
  pop,      ///< A mold lifts off.
  thump,    ///< A new block lands.
  sweep,    ///< The tray is smoothed.
  chime,    ///< The dinosaur says hello.
  toast,    ///< Every toast plays this by itself.
};

/// In the order of `Sound`.
std::vector<SoundRecipe> sand_voices();

}  // namespace pokeable::kinetic_sand
