// Jelly close to a microphone. Three things make a sound wet: a narrow band of noise that glides as a mouth
// does, sticky clicks that ring a little, and bubbles, whose pitch rises as they close.
#include "jelly/play/jelly_voices.h"

namespace pokeable::jelly {
namespace {

using enum SoundSource;
using enum SoundFilter;

struct Envelope {
  float gain;
  float attack_s;
  float decay_s;
  float delay_s = 0.0f;
};

/// A faint cue is still heard, since strength is more often a piece's size than the force on it.
constexpr float gentle_gain_power = 0.6f;

SoundLayer shaped(SoundLayer layer, const Envelope& envelope) {
  layer.gain = envelope.gain;
  layer.delay_s = envelope.delay_s;
  layer.attack_s = envelope.attack_s;
  layer.decay_s = envelope.decay_s;
  layer.gain_power = gentle_gain_power;
  return layer;
}

/// Falling, it is a soft weight. Rising, it is a bubble.
SoundLayer tone(Glide pitch_hz, const Envelope& envelope) {
  return shaped({.source = sine, .rate_hz = pitch_hz}, envelope);
}

/// Juice squeezed through a gap.
SoundLayer juice(Glide cutoff_hz, const Envelope& envelope) {
  return shaped({.filter = band_pass, .cutoff_hz = cutoff_hz, .q = 5.0f}, envelope);
}

/// Sticky faces that part or meet.
SoundLayer crackle(Glide clicks_hz, Glide cutoff_hz, const Envelope& envelope) {
  return shaped(
      {.source = grains, .rate_hz = clicks_hz, .filter = band_pass, .cutoff_hz = cutoff_hz, .q = 3.0f},
      envelope);
}

SoundLayer air(Glide cutoff_hz, const Envelope& envelope) {
  return shaped({.filter = band_pass, .cutoff_hz = cutoff_hz, .q = 1.6f}, envelope);
}

/// The dull smack of a wide, soft face.
SoundLayer slap(Glide cutoff_hz, const Envelope& envelope) {
  return shaped({.filter = low_pass, .cutoff_hz = cutoff_hz, .q = 1.6f}, envelope);
}

SoundLayer wobbling(float wobble_hz, SoundLayer layer) {
  layer.pulse_hz = wobble_hz;
  layer.pulse_depth = 0.75f;
  return layer;
}

/// At full strength, the whole sound is this much lower than its layers say.
SoundRecipe deepening(float octaves, SoundRecipe recipe) {
  for (SoundLayer& layer : recipe.layers) {
    layer.pitch_octaves = -octaves;
  }
  return recipe;
}

SoundRecipe squish() {
  return deepening(0.5f, {.name = "squish",
                          .scatter_octaves = 0.12f,
                          .layers = {juice({1300.0f, 520.0f}, {0.8f, 0.02f, 0.26f}),
                                     crackle({420.0f, 250.0f}, {2100.0f, 1200.0f}, {0.9f, 0.02f, 0.24f}),
                                     tone({270.0f, 170.0f}, {0.07f, 0.012f, 0.22f})}});
}

/// Follows the depth of the finger.
SoundRecipe press() {
  const SoundLayer ooze{.filter = band_pass,
                        .cutoff_hz = {560.0f},
                        .q = 5.0f,
                        .gain = 0.4f,
                        .pulse_hz = 6.0f,
                        .pulse_depth = 0.5f,
                        .gain_power = 0.7f};
  const SoundLayer seeping{.source = grains,
                           .rate_hz = {45.0f},
                           .filter = band_pass,
                           .cutoff_hz = {1200.0f},
                           .q = 6.0f,
                           .gain = 1.6f,
                           .gain_power = 0.7f};
  return deepening(1.2f, {.name = "press", .sustained = true, .layers = {ooze, seeping}});
}

/// Follows the pull. A creak is a surface that sticks and slips: a low buzz, heard through a resonance.
SoundRecipe creak() {
  const SoundLayer slipping{.source = triangle,
                            .rate_hz = {85.0f},
                            .filter = high_pass,
                            .cutoff_hz = {425.0f},
                            .q = 4.0f,
                            .gain = 0.2f,
                            .pulse_hz = 13.0f,
                            .pulse_depth = 0.9f,
                            .gain_power = 0.6f,
                            .pitch_octaves = 1.3f,
                            .pace_octaves = 1.3f};
  const SoundLayer fibres{.source = grains,
                          .rate_hz = {70.0f},
                          .filter = band_pass,
                          .cutoff_hz = {700.0f},
                          .q = 9.0f,
                          .gain = 2.8f,
                          .gain_power = 0.6f,
                          .pitch_octaves = 1.3f,
                          .pace_octaves = 1.2f};
  return {.name = "creak", .sustained = true, .layers = {slipping, fibres}};
}

SoundRecipe rip() {
  return deepening(1.1f, {.name = "rip",
                          .scatter_octaves = 0.1f,
                          .layers = {crackle({520.0f, 260.0f}, {3600.0f, 2200.0f}, {3.6f, 0.03f, 0.6f}),
                                     crackle({170.0f, 110.0f}, {1500.0f, 900.0f}, {4.5f, 0.02f, 0.65f}),
                                     wobbling(27.0f, juice({800.0f, 1700.0f}, {0.9f, 0.05f, 0.5f}))}});
}

SoundRecipe snap() {
  return deepening(0.6f, {.name = "snap",
                          .most_at_once = 4,
                          .scatter_s = 0.03f,
                          .scatter_octaves = 0.25f,
                          .layers = {juice({3400.0f, 1900.0f}, {0.9f, 0.001f, 0.045f}),
                                     tone({800.0f, 1900.0f}, {0.08f, 0.002f, 0.07f, 0.006f})}});
}

SoundRecipe swish() {
  return {
      .name = "swish", .scatter_octaves = 0.08f, .layers = {air({6500.0f, 2600.0f}, {0.16f, 0.045f, 0.22f})}};
}

/// A suck, and then a bubble as the air gets in. It waits for the swish.
SoundRecipe schlup() {
  return deepening(0.8f, {.name = "schlup",
                          .scatter_s = 0.04f,
                          .scatter_octaves = 0.1f,
                          .layers = {juice({2000.0f, 650.0f}, {0.7f, 0.05f, 0.2f, 0.05f}),
                                     crackle({380.0f}, {1900.0f, 1200.0f}, {0.7f, 0.04f, 0.2f, 0.05f}),
                                     tone({280.0f, 620.0f}, {0.09f, 0.01f, 0.13f, 0.15f})}});
}

SoundRecipe whoosh() {
  SoundLayer wind = air({900.0f, 330.0f}, {0.42f, 0.1f, 0.5f});
  wind.pitch_octaves = 0.6f;
  return {.name = "whoosh", .most_at_once = 1, .scatter_octaves = 0.1f, .layers = {wind}};
}

SoundRecipe thud() {
  return deepening(0.8f, {.name = "thud",
                          .most_at_once = 3,
                          .scatter_s = 0.015f,
                          .scatter_octaves = 0.1f,
                          .layers = {wobbling(9.0f, tone({220.0f, 130.0f}, {0.2f, 0.006f, 0.75f})),
                                     slap({1500.0f, 380.0f}, {0.4f, 0.003f, 0.13f}),
                                     crackle({300.0f}, {2200.0f, 1400.0f}, {0.6f, 0.005f, 0.14f})}});
}

SoundRecipe bloop() {
  return deepening(0.4f, {.name = "bloop",
                          .most_at_once = 4,
                          .scatter_s = 0.04f,
                          .scatter_octaves = 0.3f,
                          .layers = {tone({290.0f, 560.0f}, {0.07f, 0.008f, 0.15f}),
                                     slap({900.0f, 500.0f}, {0.12f, 0.003f, 0.05f})}});
}

SoundRecipe squelch() {
  return deepening(0.8f, {.name = "squelch",
                          .scatter_octaves = 0.1f,
                          .layers = {wobbling(19.0f, juice({1400.0f, 480.0f}, {1.3f, 0.05f, 0.5f})),
                                     juice({520.0f, 1300.0f}, {0.6f, 0.08f, 0.35f, 0.1f}),
                                     crackle({260.0f, 140.0f}, {2000.0f, 1100.0f}, {1.4f, 0.05f, 0.5f}),
                                     tone({240.0f, 160.0f}, {0.05f, 0.03f, 0.3f})}});
}

SoundRecipe pop() {
  return {
      .name = "pop",
      .scatter_octaves = 0.12f,
      .layers = {tone({480.0f, 1150.0f}, {0.1f, 0.002f, 0.075f}), juice({1100.0f}, {0.35f, 0.001f, 0.04f})}};
}

SoundRecipe slump() {
  return {.name = "slump",
          .most_at_once = 1,
          .layers = {wobbling(8.0f, tone({170.0f, 70.0f}, {0.1f, 0.04f, 0.65f})),
                     slap({520.0f, 150.0f}, {0.4f, 0.05f, 0.55f}),
                     crackle({160.0f, 90.0f}, {1000.0f, 600.0f}, {0.8f, 0.06f, 0.5f})}};
}

/// Cued with the slump, and heard after it.
SoundRecipe slurp() {
  constexpr float after_slump_s = 0.3f;
  return {.name = "slurp",
          .most_at_once = 1,
          .layers = {wobbling(23.0f, juice({380.0f, 1700.0f}, {0.75f, 0.26f, 0.4f, after_slump_s})),
                     crackle({150.0f, 320.0f}, {800.0f, 2400.0f}, {0.9f, 0.26f, 0.4f, after_slump_s})}};
}

/// Up, and two smaller bounces.
SoundRecipe hop() {
  return {.name = "hop",
          .most_at_once = 1,
          .layers = {wobbling(14.0f, tone({170.0f, 430.0f}, {0.15f, 0.015f, 0.34f})),
                     tone({240.0f, 440.0f}, {0.06f, 0.008f, 0.16f, 0.24f}),
                     tone({300.0f, 500.0f}, {0.03f, 0.008f, 0.12f, 0.39f})}};
}

/// C major from C5, rolled upwards. Each note scoops up to its pitch.
SoundRecipe chord() {
  constexpr float scoop = 0.985f;
  constexpr float wobble_hz = 9.0f;
  // A whole wobble apart, the notes swell together rather than fill each other's gaps.
  constexpr float roll_s = 1.0f / wobble_hz;
  SoundRecipe recipe{.name = "chord", .most_at_once = 1};
  float delay_s = 0.0f;
  for (const float pitch_hz : {523.3f, 659.3f, 784.0f, 1046.5f}) {
    recipe.layers.push_back(
        wobbling(wobble_hz, tone({scoop * pitch_hz, pitch_hz}, {0.06f, 0.02f, 1.5f, delay_s})));
    delay_s += roll_s;
  }
  return recipe;
}

/// A drip.
SoundRecipe toast() {
  return {.name = "toast", .most_at_once = 1, .layers = {tone({1150.0f, 1700.0f}, {0.028f, 0.003f, 0.06f})}};
}

}  // namespace

std::vector<SoundRecipe> jelly_voices() {
  return {squish(), press(),   creak(), rip(),   snap(),  swish(), schlup(), whoosh(), thud(),
          bloop(),  squelch(), pop(),   slump(), slurp(), hop(),   chord(),  toast()};
}

}  // namespace pokeable::jelly
