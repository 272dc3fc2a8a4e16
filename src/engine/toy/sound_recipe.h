// How a sound is synthesised, as plain data that any host can play. docs/interface.md gives the signal path.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace pokeable {

// `grains` is a crackle: clicks of random size at random moments.
enum class SoundSource : std::uint8_t { noise, grains, sine, triangle };
enum class SoundFilter : std::uint8_t { none, low_pass, band_pass, high_pass };

// A frequency that glides exponentially while its layer sounds. With no `to`, it stays where it is.
struct Glide {
  float from = 0.0f;
  float to = 0.0f;
};

// A source, through a filter, under an envelope.
struct SoundLayer {
  SoundSource source = SoundSource::noise;
  Glide rate_hz;  // A tone's pitch, or grains a second.
  SoundFilter filter = SoundFilter::none;
  Glide cutoff_hz;
  float q = 0.7f;
  float gain = 0.1f;  // At full strength.

  // A sustained sound has no envelope and no glide: it follows its strength.
  float delay_s = 0.0f;
  float attack_s = 0.005f;
  float decay_s = 0.1f;  // The time to fall by 60 dB.

  // A regular swell, which takes away up to `pulse_depth` of the gain.
  float pulse_hz = 0.0f;
  float pulse_depth = 0.0f;

  // What strength does, as it goes from 0 to 1.
  float gain_power = 1.0f;     // The gain goes as the strength to this power.
  float pitch_octaves = 0.0f;  // Pitch and cutoff rise by this much.
  float pace_octaves = 0.0f;   // Grains and pulses quicken by this much.
};

struct SoundRecipe {
  std::string name;
  bool sustained = false;
  int most_at_once = 2;          // Of a sustained sound there is only ever one.
  float scatter_s = 0.0f;        // Each starts up to this late, so that many at once become a patter.
  float scatter_octaves = 0.0f;  // Each is up to this much higher or lower.
  std::vector<SoundLayer> layers;
};

}  // namespace pokeable
