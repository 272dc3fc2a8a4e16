#include "hosts/desktop/audio/mixer.h"

#include <gtest/gtest.h>

namespace pokeable::desktop {
namespace {

const SoundLayer tone{.source = SoundSource::sine, .rate_hz = {440.0f}, .gain = 0.2f, .decay_s = 0.3f};

float peak_of_next(Mixer& mixer, double seconds) {
  std::vector<float> samples(static_cast<std::size_t>(seconds * sample_rate));
  mixer.render(samples);
  return std::max(std::ranges::max(samples), -std::ranges::min(samples));
}

TEST(Mixer, ASustainedSoundLastsWhileItIsCuedAndThenFadesByItself) {
  const SoundRecipe hum{.sustained = true, .layers = {tone}};
  Mixer mixer;
  mixer.set_volume(1.0);
  for (int frame = 0; frame < 10; ++frame) {
    mixer.cue(hum, 1.0f);
    EXPECT_GT(peak_of_next(mixer, 0.1), 0.3f);
  }
  EXPECT_EQ(mixer.voice_count(), 1U);
  peak_of_next(mixer, 0.4);
  EXPECT_EQ(mixer.voice_count(), 0U);
  EXPECT_EQ(peak_of_next(mixer, 0.1), 0.0f);
}

TEST(Mixer, AHailOfSoundsKeepsToTheVoicesAndUnderTheCeiling) {
  const std::vector<SoundRecipe> recipes(5, {.most_at_once = 4, .layers = {tone}});
  Mixer mixer;
  mixer.set_volume(1.0);
  std::size_t expected = 0;
  for (const SoundRecipe& recipe : recipes) {
    for (int cue = 0; cue < 9; ++cue) {
      mixer.cue(recipe, 1.0f);
    }
    expected = std::min<std::size_t>(expected + 4, 16);
    EXPECT_EQ(mixer.voice_count(), expected);
  }
  EXPECT_NEAR(peak_of_next(mixer, 0.2), 0.7f, 0.001f);
}

TEST(Mixer, HalfTheVolumeIsAQuarterOfTheGain) {
  const SoundRecipe ping{.layers = {tone}};
  const auto peak_at = [&](double volume) {
    Mixer mixer;
    mixer.set_volume(volume);
    peak_of_next(mixer, 0.2);
    mixer.cue(ping, 1.0f);
    return peak_of_next(mixer, 0.2);
  };
  EXPECT_NEAR(peak_at(0.5) / peak_at(1.0), 0.25f, 0.001f);
  EXPECT_EQ(peak_at(0.0), 0.0f);
}

}  // namespace
}  // namespace pokeable::desktop
