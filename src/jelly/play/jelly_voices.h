// The jelly's sounds.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/toy/sound_recipe.h"

namespace pokeable::jelly {

/// In the order of their recipes.
enum class Voice : std::uint8_t {
  squish,
  press,
  creak,
  rip,
  snap,
  swish,
  schlup,
  whoosh,
  thud,
  bloop,
  squelch,
  pop,
  slump,
  slurp,
  hop,
  chord,
  toast
};

std::vector<SoundRecipe> jelly_voices();

}  // namespace pokeable::jelly
