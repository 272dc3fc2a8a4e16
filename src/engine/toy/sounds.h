// A toy's sounds, and the cues that wait for a host to play them.
//
// The queue holds at most `most_at_once` cues of each sound, and keeps the strongest. So it is bounded even
// if no host listens, and a hail of one sound never crowds out another.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "engine/toy/sound_recipe.h"
#include "engine/toy/value.h"

namespace pokeable {

struct SoundCue {
  std::size_t recipe = 0;
  float strength = 1.0f;  // Above 0, and at most 1.
};

// A toy names its sounds with an enum, in the order of their recipes.
template <typename Name>
concept SoundName = std::is_enum_v<Name>;

class Sounds {
 public:
  explicit Sounds(std::vector<SoundRecipe> recipes = {});

  // Strength is clamped to 1. At 0 or less, nothing sounds.
  void play(SoundName auto sound, float strength = 1.0f) { cue(static_cast<std::size_t>(sound), strength); }
  // Call this every tick or frame for as long as the sound lasts. It fades soon after the last call.
  void sustain(SoundName auto sound, float strength) { cue(static_cast<std::size_t>(sound), strength); }
  // Does nothing if no recipe has that name.
  void play_named(std::string_view name);

  std::span<const SoundRecipe> recipes() const { return recipes_; }
  // Empties the queue.
  std::vector<SoundCue> take_cues() { return std::exchange(cues_, {}); }
  // How often each sound has been cued since the start, heard or not, as {name: count}.
  Value counts() const;

 private:
  void cue(std::size_t recipe, float strength);

  std::vector<SoundRecipe> recipes_;
  std::vector<double> counts_;
  std::vector<SoundCue> cues_;
};

}  // namespace pokeable
