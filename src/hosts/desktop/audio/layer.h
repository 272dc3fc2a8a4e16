// One layer of a sound, as samples: source → filter → pulse → level. hosts/web/audio/layer.ts builds the same
// from Web Audio's nodes.
#pragma once

#include <array>
#include <span>

#include "engine/core/hash.h"
#include "engine/toy/sound_recipe.h"

namespace pokeable::desktop {

inline constexpr int sample_rate = 48'000;

/// A second-order filter, with the coefficients that Web Audio uses (Bristow-Johnson's).
class Biquad {
 public:
  void tune(SoundFilter kind, double cutoff_hz, double q);
  double filter(double input);

 private:
  double gain_now_ = 1.0;
  double gain_last_ = 0.0;
  double gain_before_ = 0.0;
  double feedback_last_ = 0.0;
  double feedback_before_ = 0.0;
  double carry_next_ = 0.0;
  double carry_after_ = 0.0;
};

class Layer {
 public:
  /// A struck sound plays its envelope once, `detune_octaves` higher, after `wait_s`.
  static Layer struck(const SoundLayer& recipe, float strength, double wait_s, double detune_octaves);
  static Layer sustained(const SoundLayer& recipe, float strength);

  /// Moves a sustained layer to a strength. It fades unless this is called again soon.
  void sustain(float strength);
  bool has_ended() const { return age_s_ >= end_s_; }
  /// Pitch and cutoff move once for each block, so a block should be a millisecond or less.
  void add_to(std::span<float> block, Random& random);

 private:
  Layer(const SoundLayer& recipe, float strength);

  double glided(const Glide& glide, double octaves) const;
  double next_grains(double speed, Random& random);
  double next_source(double rate_hz, Random& random);
  double next_pulse(double pulse_hz);
  double next_level();

  SoundLayer recipe_;
  bool is_sustained_ = false;
  double detune_octaves_ = 0.0;
  double wanted_strength_;
  double strength_;
  double full_level_;

  /// Negative while it waits.
  double age_s_;
  double held_until_s_ = 0.0;
  double end_s_ = 0.0;

  double tone_turns_ = 0.0;
  double pulse_turns_ = 0.0;
  double grain_loudness_ = 0.0;
  /// The crackle is read this far between its last two samples.
  double grain_phase_ = 0.0;
  std::array<double, 2> grain_samples_{};
  double level_ = 0.0;
  Biquad filter_;
};

}  // namespace pokeable::desktop
