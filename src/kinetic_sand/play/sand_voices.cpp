// Sand close to a microphone: a dull body, and fine grains on top. Nothing rings but the pop and the chime.
#include "kinetic_sand/play/sand_voices.h"

namespace pokeable::kinetic_sand {
namespace {

using enum SoundSource;
using enum SoundFilter;

/// The low knock of something soft and heavy. A stronger one is deeper.
SoundLayer body(Glide pitch_hz, float gain, float attack_s, float decay_s) {
  return {.source = sine,
          .rate_hz = pitch_hz,
          .gain = gain,
          .attack_s = attack_s,
          .decay_s = decay_s,
          .pitch_octaves = -0.25f};
}

/// Air and sand pushed aside.
SoundLayer puff(Glide cutoff_hz, float gain, float attack_s, float decay_s) {
  return {.filter = low_pass, .cutoff_hz = cutoff_hz, .gain = gain, .attack_s = attack_s, .decay_s = decay_s};
}

/// Grains that grind or scatter, and thin out as they do.
SoundLayer grit(float cutoff_hz, float gain, float attack_s, float decay_s) {
  return {.source = grains,
          .rate_hz = {900.0f, 400.0f},
          .filter = band_pass,
          .cutoff_hz = {cutoff_hz},
          .q = 0.9f,
          .gain = gain,
          .attack_s = attack_s,
          .decay_s = decay_s};
}

SoundLayer note(float pitch_hz, float gain, float delay_s, float decay_s) {
  return {.source = sine,
          .rate_hz = {pitch_hz},
          .gain = gain,
          .delay_s = delay_s,
          .attack_s = 0.004f,
          .decay_s = decay_s};
}

SoundRecipe knife() {
  const SoundLayer hiss{.filter = band_pass,
                        .cutoff_hz = {6500.0f},
                        .q = 0.9f,
                        .gain = 0.07f,
                        .gain_power = 0.3f,
                        .pitch_octaves = -0.4f};
  const SoundLayer fine_grains{.source = grains,
                               .rate_hz = {1500.0f},
                               .filter = high_pass,
                               .cutoff_hz = {4200.0f},
                               .gain = 0.12f,
                               .gain_power = 0.4f,
                               .pace_octaves = 0.5f};
  const SoundLayer crunch{.source = grains,
                          .rate_hz = {260.0f},
                          .filter = band_pass,
                          .cutoff_hz = {2300.0f},
                          .q = 0.8f,
                          .gain = 1.2f,
                          .gain_power = 1.4f,
                          .pace_octaves = 0.8f};
  return {.name = "knife", .sustained = true, .layers = {hiss, fine_grains, crunch}};
}

SoundRecipe pour() {
  const SoundLayer hiss{
      .filter = band_pass, .cutoff_hz = {8000.0f}, .q = 1.2f, .gain = 0.035f, .gain_power = 0.5f};
  const SoundLayer sifting{.source = grains,
                           .rate_hz = {700.0f},
                           .filter = high_pass,
                           .cutoff_hz = {5200.0f},
                           .gain = 0.16f,
                           .gain_power = 0.5f,
                           .pace_octaves = 0.7f};
  return {.name = "pour", .sustained = true, .layers = {hiss, sifting}};
}

SoundRecipe rake() {
  const SoundLayer scratch{.source = grains,
                           .rate_hz = {900.0f},
                           .filter = band_pass,
                           .cutoff_hz = {2000.0f},
                           .q = 1.3f,
                           .gain = 1.2f,
                           .pulse_hz = 5.0f,
                           .pulse_depth = 0.85f,
                           .gain_power = 0.5f,
                           .pitch_octaves = 0.4f,
                           .pace_octaves = 1.5f};
  const SoundLayer drag{.filter = band_pass, .cutoff_hz = {1100.0f}, .gain = 0.035f, .gain_power = 0.6f};
  return {.name = "rake", .sustained = true, .layers = {scratch, drag}};
}

SoundRecipe roller() {
  const SoundLayer rumble{.filter = low_pass,
                          .cutoff_hz = {150.0f},
                          .q = 1.0f,
                          .gain = 0.75f,
                          .pulse_hz = 2.0f,
                          .pulse_depth = 0.2f,
                          .gain_power = 0.5f,
                          .pitch_octaves = 0.5f,
                          .pace_octaves = 1.0f};
  const SoundLayer crunch{.source = grains,
                          .rate_hz = {700.0f},
                          .filter = band_pass,
                          .cutoff_hz = {620.0f},
                          .gain = 0.75f,
                          .gain_power = 0.7f,
                          .pace_octaves = 0.6f};
  return {.name = "roller", .sustained = true, .layers = {rumble, crunch}};
}

SoundRecipe slump() {
  return {.name = "slump",
          .scatter_octaves = 0.1f,
          .layers = {puff({420.0f, 110.0f}, 1.3f, 0.07f, 0.75f), body({105.0f, 58.0f}, 0.11f, 0.05f, 0.55f),
                     grit(1400.0f, 0.12f, 0.1f, 0.7f)}};
}

SoundRecipe clump() {
  const SoundLayer tick{.filter = band_pass,
                        .cutoff_hz = {950.0f, 600.0f},
                        .q = 1.6f,
                        .gain = 0.8f,
                        .attack_s = 0.002f,
                        .decay_s = 0.06f,
                        .gain_power = 0.6f,
                        .pitch_octaves = -0.9f};
  return {.name = "clump", .most_at_once = 6, .scatter_s = 0.06f, .scatter_octaves = 0.45f, .layers = {tick}};
}

SoundRecipe squelch() {
  const SoundLayer squeeze{.filter = band_pass,
                           .cutoff_hz = {720.0f, 240.0f},
                           .q = 2.4f,
                           .gain = 0.7f,
                           .attack_s = 0.04f,
                           .decay_s = 0.45f,
                           .gain_power = 0.7f,
                           .pitch_octaves = -0.3f};
  return {.name = "squelch",
          .scatter_octaves = 0.12f,
          .layers = {squeeze, grit(1000.0f, 0.5f, 0.05f, 0.55f), body({130.0f, 85.0f}, 0.05f, 0.02f, 0.25f)}};
}

SoundRecipe splat() {
  return {.name = "splat",
          .scatter_octaves = 0.12f,
          .layers = {puff({1500.0f, 260.0f}, 0.6f, 0.005f, 0.3f), body({150.0f, 70.0f}, 0.13f, 0.004f, 0.22f),
                     grit(2600.0f, 0.2f, 0.02f, 0.45f)}};
}

SoundRecipe pat() {
  return {.name = "pat",
          .scatter_octaves = 0.08f,
          .layers = {puff({1000.0f, 400.0f}, 0.55f, 0.003f, 0.12f),
                     body({230.0f, 150.0f}, 0.13f, 0.003f, 0.12f)}};
}

SoundRecipe pop() {
  const SoundLayer bubble{
      .source = sine, .rate_hz = {340.0f, 760.0f}, .gain = 0.13f, .attack_s = 0.004f, .decay_s = 0.12f};
  const SoundLayer hollow{.filter = band_pass,
                          .cutoff_hz = {560.0f},
                          .q = 7.0f,
                          .gain = 0.6f,
                          .attack_s = 0.002f,
                          .decay_s = 0.15f};
  return {.name = "pop", .scatter_octaves = 0.08f, .layers = {bubble, hollow}};
}

SoundRecipe thump() {
  return {.name = "thump",
          .layers = {body({125.0f, 60.0f}, 0.22f, 0.006f, 0.4f), puff({480.0f, 140.0f}, 0.8f, 0.006f, 0.3f),
                     grit(1800.0f, 0.08f, 0.02f, 0.35f)}};
}

SoundRecipe sweep() {
  const SoundLayer brush{
      .filter = band_pass, .cutoff_hz = {2600.0f, 900.0f}, .gain = 0.12f, .attack_s = 0.25f, .decay_s = 1.1f};
  return {.name = "sweep", .most_at_once = 1, .layers = {brush, grit(3200.0f, 0.15f, 0.2f, 1.0f)}};
}

/// E6, then the B above it.
SoundRecipe chime() {
  return {.name = "chime",
          .most_at_once = 1,
          .layers = {note(1318.5f, 0.06f, 0.0f, 0.6f), note(1975.5f, 0.055f, 0.14f, 0.9f)}};
}

SoundRecipe toast() {
  return {.name = "toast", .most_at_once = 1, .layers = {note(1650.0f, 0.03f, 0.0f, 0.045f)}};
}

}  // namespace

std::vector<SoundRecipe> sand_voices() {
  return {knife(), pour(), rake(), roller(), slump(), clump(), squelch(),
          splat(), pat(),  pop(),  thump(),  sweep(), chime(), toast()};
}

}  // namespace pokeable::kinetic_sand
