// Plays recipes into a buffer: voices → master gain → limiter, as hosts/web/audio/mixer.ts does.
#pragma once

#include <span>
#include <vector>

#include "hosts/desktop/audio/layer.h"

namespace pokeable::desktop {

class Mixer {
 public:
  /// From 0 to 1. The gain is its square, which the ear takes for an even scale. It starts at 0.
  void set_volume(double volume) { wanted_gain_ = volume * volume; }
  /// A cue that finds no voice free is dropped. The recipe is known again by its address.
  void cue(const SoundRecipe& recipe, float strength);
  /// Replaces the samples with the next ones, in mono at `sample_rate`.
  void render(std::span<float> samples);

  std::size_t voice_count() const { return voices_.size(); }

 private:
  struct Voice {
    const SoundRecipe* recipe;
    std::vector<Layer> layers;
  };

  Voice voice_for(const SoundRecipe& recipe, float strength);
  float limited(double sample);

  std::vector<Voice> voices_;
  Random random_{1};
  double wanted_gain_ = 0.0;
  double gain_ = 0.0;
  double recent_peak_ = 0.0;
};

}  // namespace pokeable::desktop
