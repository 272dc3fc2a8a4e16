#include "jelly/play/jelly_voices.h"

namespace pokeable::jelly {

std::vector<SoundRecipe> jelly_voices() {
  std::vector<SoundRecipe> recipes;
  for (const char* name : {"squish", "press", "creak", "rip", "snap", "swish", "schlup", "whoosh", "thud",
                           "bloop", "squelch", "pop", "slump", "slurp", "hop", "chord", "toast"}) {
    recipes.push_back({.name = name});
  }
  return recipes;
}

}  // namespace pokeable::jelly
