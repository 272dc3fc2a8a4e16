#include "hosts/desktop/audio/mixer.h"

#include <algorithm>
#include <cmath>

namespace pokeable::desktop {
namespace {

constexpr std::size_t most_voices = 16;
constexpr std::size_t block_length = 32;
constexpr double volume_ease_s = 0.015;

/// Quiet sounds rise by 5 dB, and nothing passes -3 dB.
constexpr double make_up_gain = 1.8;
constexpr double ceiling = 0.7;
constexpr double limiter_release_s = 0.15;

}  // namespace

void Mixer::cue(const SoundRecipe& recipe, float strength) {
  const auto sounding = std::ranges::find(voices_, &recipe, &Voice::recipe);
  if (recipe.sustained && sounding != voices_.end()) {
    for (Layer& layer : sounding->layers) {
      layer.sustain(strength);
    }
    return;
  }
  const bool has_room = std::ranges::count(voices_, &recipe, &Voice::recipe) < recipe.most_at_once;
  if (has_room && voices_.size() < most_voices) voices_.push_back(voice_for(recipe, strength));
}

Mixer::Voice Mixer::voice_for(const SoundRecipe& recipe, float strength) {
  const double wait_s = random_.unit() * recipe.scatter_s;
  const double detune_octaves = random_.between(-1.0f, 1.0f) * recipe.scatter_octaves;
  Voice voice{&recipe};
  for (const SoundLayer& layer : recipe.layers) {
    voice.layers.push_back(recipe.sustained ? Layer::sustained(layer, strength)
                                            : Layer::struck(layer, strength, wait_s, detune_octaves));
  }
  return voice;
}

float Mixer::limited(double sample) {
  const double raised = sample * make_up_gain;
  recent_peak_ =
      std::max({std::abs(raised), ceiling, recent_peak_ * (1.0 - 1.0 / (limiter_release_s * sample_rate))});
  return static_cast<float>(raised * ceiling / recent_peak_);
}

void Mixer::render(std::span<float> samples) {
  std::ranges::fill(samples, 0.0f);
  for (std::size_t first = 0; first < samples.size(); first += block_length) {
    const std::span<float> block = samples.subspan(first, std::min(block_length, samples.size() - first));
    for (Voice& voice : voices_) {
      for (Layer& layer : voice.layers) {
        layer.add_to(block, random_);
      }
    }
  }
  for (float& sample : samples) {
    gain_ += (wanted_gain_ - gain_) / (volume_ease_s * sample_rate);
    sample = limited(sample * gain_);
  }
  // A gain that decays for ever would stick at a denormal.
  if (gain_ < 1e-6) gain_ = 0.0;
  std::erase_if(voices_,
                [](const Voice& voice) { return std::ranges::all_of(voice.layers, &Layer::has_ended); });
}

}  // namespace pokeable::desktop
