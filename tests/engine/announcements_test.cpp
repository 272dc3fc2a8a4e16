// Sounds and toasts, on their way from a toy to its host.
#include <gtest/gtest.h>

#include <limits>

#include "engine/toy/toasts.h"

namespace pokeable {
namespace {

enum class Sound : std::uint8_t { tick, hiss, toast, missing };
using Texts = std::vector<std::string>;

class Announcements : public testing::Test {
 protected:
  // Empties the queue.
  std::vector<float> strengths_of(Sound sound) {
    std::vector<float> strengths;
    for (const SoundCue& cue : sounds_.take_cues()) {
      if (cue.recipe == static_cast<std::size_t>(sound)) strengths.push_back(cue.strength);
    }
    return strengths;
  }

  Sounds sounds_{
      {{.name = "tick", .most_at_once = 2}, {.name = "hiss", .sustained = true}, {.name = "toast"}}};
  Toasts toasts_{sounds_};
};

TEST_F(Announcements, HailOfOneSoundKeepsItsStrongestAndCountsThemAll) {
  for (const float strength : {0.2f, 0.1f, 7.0f, 0.3f, 0.6f, 0.4f}) {
    sounds_.play(Sound::tick, strength);
  }
  EXPECT_EQ(strengths_of(Sound::tick), std::vector({0.6f, 1.0f}));
  EXPECT_EQ(sounds_.counts()["tick"], Value(6));
  EXPECT_TRUE(sounds_.take_cues().empty());
}

TEST_F(Announcements, QueueStaysSmallWithNoHostAndStillTakesAnotherSound) {
  for (int tick = 0; tick < 1000; ++tick) {
    sounds_.play(Sound::tick);
    sounds_.sustain(Sound::hiss, 0.5f);
  }
  sounds_.play(Sound::toast, 0.01f);
  EXPECT_EQ(sounds_.take_cues().size(), 2u + 1u + 1u);
}

TEST_F(Announcements, NoStrengthOrNoRecipeMakesNoCue) {
  for (const float strength : {0.0f, -1.0f, std::numeric_limits<float>::quiet_NaN()}) {
    sounds_.sustain(Sound::hiss, strength);
  }
  sounds_.play(Sound::missing);
  sounds_.play_named("gong");
  EXPECT_TRUE(sounds_.take_cues().empty());
}

TEST_F(Announcements, ToastReachesTheHostOnceWithItsTick) {
  toasts_.announce("Hello.");
  EXPECT_EQ(toasts_.take_new(), Texts{"Hello."});
  EXPECT_EQ(strengths_of(Sound::toast).size(), 1u);
  toasts_.announce("Hello.");
  EXPECT_EQ(toasts_.take_new(), Texts{"Hello."});
  EXPECT_EQ(toasts_.take_new(), Texts{});
  EXPECT_EQ(toasts_.recent().size(), 2u);
}

TEST_F(Announcements, BadgeTakesItsTurnAmongTheToasts) {
  toasts_.announce("Hello.");
  toasts_.award("Well done.");
  EXPECT_EQ(toasts_.take_new(), (Texts{"Hello.", "Well done."}));
  EXPECT_EQ(toasts_.recent().back(), "Well done.");
  EXPECT_TRUE(toasts_.is_badge("Well done."));
  EXPECT_FALSE(toasts_.is_badge("Hello."));
}

TEST_F(Announcements, MilestoneIsAnnouncedOnceHoweverManyToastsFollow) {
  EXPECT_TRUE(toasts_.announce_once("First."));
  for (int count = 0; count < 200; ++count) {
    toasts_.announce(std::to_string(count));
  }
  EXPECT_FALSE(toasts_.announce_once("First."));
  const Texts waiting = toasts_.take_new();
  EXPECT_EQ(waiting.size(), Toasts::capacity);
  EXPECT_EQ(waiting.back(), "199");
}

}  // namespace
}  // namespace pokeable
