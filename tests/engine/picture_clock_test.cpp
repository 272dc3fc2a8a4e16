#include "engine/core/picture_clock.h"

#include <gtest/gtest.h>

#include <vector>

#include "engine/core/fixed_step_clock.h"

namespace pokeable {
namespace {

/// How far something that moves by 1 a tick is shown to move on each frame.
std::vector<double> shown_steps(int frames_per_second, double rate) {
  FixedStepClock clock({.ticks_per_second = 120});
  PictureClock picture;
  std::vector<double> steps;
  double shown = 0.0;
  for (int frame = 0; frame < 100; ++frame) {
    clock.advance(1.0 / frames_per_second, rate);
    const Tween tween = picture.advance_to(clock.tick(), clock.picture_lag_ticks());
    const double step = (static_cast<double>(clock.tick()) - shown) * tween.share;
    shown += step;
    EXPECT_NEAR(shown, static_cast<double>(clock.tick()) - tween.lag_ticks, 1e-4);
    // It first waits until it is a tick behind.
    if (frame >= 5) steps.push_back(step);
  }
  return steps;
}

TEST(PictureClock, SteadyMotionIsEvenInSlowMotionAndOnFastScreens) {
  for (const auto& [frames_per_second, rate] :
       {std::pair(60, 0.25), {60, 0.4}, {60, 1.0}, {90, 1.0}, {120, 1.0}, {144, 1.0}, {144, 0.25}}) {
    for (const double step : shown_steps(frames_per_second, rate)) {
      ASSERT_NEAR(step, 120.0 * rate / frames_per_second, 1e-3) << frames_per_second << " Hz at " << rate;
    }
  }
}

TEST(PictureClock, NothingLagsAtTwoTicksAFrameOrWhenPaused) {
  FixedStepClock clock({.ticks_per_second = 120});
  clock.advance(1.0 / 60, 0.25);
  EXPECT_NEAR(clock.picture_lag_ticks(), 0.5, 1e-6);
  clock.advance(1.0 / 60, 0.0);
  EXPECT_EQ(clock.picture_lag_ticks(), 0.0);
  clock.advance(1.0 / 60);
  EXPECT_EQ(clock.picture_lag_ticks(), 0.0);
}

TEST(PictureClock, NeverRunsBackwardsAsItStartsToLag) {
  PictureClock picture;
  picture.advance_to(10, 0.0);
  EXPECT_EQ(picture.advance_to(10, 0.5).lag_ticks, 0.0f);
}

TEST(PictureClock, ShowsTheLatestTickWhenTheTicksStartAgain) {
  PictureClock picture;
  picture.advance_to(10, 0.5);
  const Tween tween = picture.advance_to(0, 0.5);
  EXPECT_EQ(tween.lag_ticks, 0.0f);
  EXPECT_EQ(tween.share, 1.0f);
}

}  // namespace
}  // namespace pokeable
