#include "hosts/desktop/audio/layer.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace pokeable::desktop {
namespace {

constexpr double sample_s = 1.0 / sample_rate;
constexpr double turn_rad = 2.0 * std::numbers::pi;
/// This many time constants make a fall of 60 dB.
constexpr double to_silence = 3.0 * std::numbers::ln10;

/// A sustained layer stays at its strength for this long after its last cue, which bridges a slow frame.
constexpr double hold_s = 0.15;
// Time constants.
constexpr double follow_s = 0.03;
constexpr double release_s = 0.04;
constexpr double grain_decay_s = 0.00025;

double level_at(const SoundLayer& recipe, double strength) {
  return recipe.gain * std::pow(strength, recipe.gain_power);
}

double triangle(double turns) {
  return 4.0 * std::abs(turns - 0.25 - std::floor(turns - 0.25) - 0.5) - 1.0;
}

}  // namespace

void Biquad::tune(SoundFilter kind, double cutoff_hz, double q) {
  if (kind == SoundFilter::none) return;
  const double angle = turn_rad * std::min(cutoff_hz * sample_s, 0.499);
  const double cosine = std::cos(angle);
  const double width = std::sin(angle) / (2.0 * q);
  const double scale = 1.0 / (1.0 + width);
  if (kind == SoundFilter::band_pass) {
    gain_now_ = width * scale;
    gain_before_ = -gain_now_;
  } else {
    const double sign = kind == SoundFilter::low_pass ? 1.0 : -1.0;
    gain_now_ = gain_before_ = 0.5 * (1.0 - sign * cosine) * scale;
    gain_last_ = 2.0 * sign * gain_now_;
  }
  feedback_last_ = -2.0 * cosine * scale;
  feedback_before_ = (1.0 - width) * scale;
}

double Biquad::filter(double input) {
  const double output = gain_now_ * input + carry_next_;
  carry_next_ = gain_last_ * input - feedback_last_ * output + carry_after_;
  carry_after_ = gain_before_ * input - feedback_before_ * output;
  return output;
}

Layer::Layer(const SoundLayer& recipe, float strength)
    : recipe_(recipe),
      wanted_strength_(strength),
      strength_(strength),
      full_level_(level_at(recipe, strength)),
      age_s_(-recipe.delay_s) {}

Layer Layer::struck(const SoundLayer& recipe, float strength, double wait_s, double detune_octaves) {
  Layer layer(recipe, strength);
  layer.age_s_ -= wait_s;
  layer.detune_octaves_ = detune_octaves;
  layer.end_s_ = recipe.attack_s + recipe.decay_s;
  return layer;
}

Layer Layer::sustained(const SoundLayer& recipe, float strength) {
  Layer layer(recipe, strength);
  layer.is_sustained_ = true;
  layer.sustain(strength);
  return layer;
}

void Layer::sustain(float strength) {
  wanted_strength_ = strength;
  full_level_ = level_at(recipe_, strength);
  held_until_s_ = age_s_ + hold_s;
  end_s_ = held_until_s_ + to_silence * release_s;
}

// The second half of the decay is too faint to carry a glide.
double Layer::glided(const Glide& glide, double octaves) const {
  const double start = glide.from * std::exp2(octaves);
  if (is_sustained_ || glide.to <= 0.0f) return start;
  const double share = std::clamp(age_s_ / (recipe_.attack_s + 0.5 * recipe_.decay_s), 0.0, 1.0);
  return start * std::pow(glide.to / glide.from, share);
}

// Most grains are faint and a few are loud. Quicker ones are the same crackle played faster, as on the page.
double Layer::next_grains(double speed, Random& random) {
  constexpr double inaudible = 1e-9;
  for (grain_phase_ += speed; grain_phase_ >= 1.0; grain_phase_ -= 1.0) {
    const bool has_grain = random.unit() < recipe_.rate_hz.from * sample_s;
    const double fading =
        grain_loudness_ < inaudible ? 0.0 : grain_loudness_ * std::exp(-sample_s / grain_decay_s);
    grain_loudness_ = std::max(fading, has_grain ? std::pow(random.unit(), 2) : 0.0);
    grain_samples_ = {grain_samples_[1], grain_loudness_ * random.between(-1.0f, 1.0f)};
  }
  return std::lerp(grain_samples_[0], grain_samples_[1], grain_phase_);
}

double Layer::next_source(double rate_hz, Random& random) {
  if (recipe_.source == SoundSource::noise) return random.between(-1.0f, 1.0f);
  if (recipe_.source == SoundSource::grains) return next_grains(rate_hz / recipe_.rate_hz.from, random);
  tone_turns_ += rate_hz * sample_s;
  return recipe_.source == SoundSource::sine ? std::sin(turn_rad * tone_turns_) : triangle(tone_turns_);
}

double Layer::next_pulse(double pulse_hz) {
  if (pulse_hz <= 0.0) return 1.0;
  pulse_turns_ += pulse_hz * sample_s;
  return 1.0 + 0.5 * recipe_.pulse_depth * (std::sin(turn_rad * pulse_turns_) - 1.0);
}

double Layer::next_level() {
  if (is_sustained_) {
    const bool is_held = age_s_ < held_until_s_;
    level_ += is_held ? (full_level_ - level_) * sample_s / follow_s : -level_ * sample_s / release_s;
    return level_;
  }
  if (age_s_ < recipe_.attack_s) return full_level_ * age_s_ / recipe_.attack_s;
  return full_level_ * std::exp((recipe_.attack_s - age_s_) * to_silence / recipe_.decay_s);
}

void Layer::add_to(std::span<float> block, Random& random) {
  strength_ += (wanted_strength_ - strength_) * static_cast<double>(block.size()) * sample_s / follow_s;
  const double pitch_octaves = recipe_.pitch_octaves * strength_ + detune_octaves_;
  const double pace_octaves = recipe_.pace_octaves * strength_;
  const double rate_hz =
      glided(recipe_.rate_hz, recipe_.source == SoundSource::grains ? pace_octaves : pitch_octaves);
  const double pulse_hz = recipe_.pulse_hz * std::exp2(pace_octaves);
  filter_.tune(recipe_.filter, glided(recipe_.cutoff_hz, pitch_octaves), recipe_.q);

  for (float& sample : block) {
    if (age_s_ >= 0.0 && !has_ended()) {
      const double filtered = filter_.filter(next_source(rate_hz, random));
      sample += static_cast<float>(filtered * next_pulse(pulse_hz) * next_level());
    }
    age_s_ += sample_s;
  }
}

}  // namespace pokeable::desktop
