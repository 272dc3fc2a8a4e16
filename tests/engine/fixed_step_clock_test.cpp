#include "engine/core/fixed_step_clock.h"

#include <gtest/gtest.h>

#include <limits>

namespace pokeable {
namespace {

TEST(FixedStepClock, CountsTheSameTicksAtAnyFrameRateForAnHour) {
  for (const int fps : {15, 60, 144}) {
    FixedStepClock clock({});
    for (int second = 1; second <= 3600; ++second) {
      for (int frame = 0; frame < fps; ++frame) {
        clock.advance(1.0 / fps);
      }
      ASSERT_EQ(clock.tick(), second * 60) << fps << " frames a second";
    }
  }
}

TEST(FixedStepClock, PutsATimestampInTheSameTickAtAnyFrameRate) {
  for (const int fps : {15, 60, 144}) {
    FixedStepClock clock({});
    for (int milliseconds = 0; milliseconds < 2000; milliseconds += 5) {
      const double time_s = milliseconds / 1000.0;
      while (clock.real_time_s() <= time_s) {
        clock.advance(1.0 / fps);
      }
      ASSERT_EQ(clock.tick_at(time_s), milliseconds * 60 / 1000) << fps << " frames a second";
    }
  }
}

TEST(FixedStepClock, SlowFrameDropsTimeAndSpreadsItsInputOverTheTicksLeft) {
  FixedStepClock clock({.max_ticks_per_frame = 6});
  EXPECT_EQ(clock.advance(3.0).count, 6);
  EXPECT_EQ(clock.tick_at(1.6), 3);
  const TickRange next = clock.advance(1.0 / 60);
  EXPECT_EQ(next.first, 6);
  EXPECT_EQ(next.count, 1);
}

TEST(FixedStepClock, RateScalesTicksButNotRealTime) {
  FixedStepClock clock({});
  EXPECT_EQ(clock.advance(5.0, 0.0).count, 0);
  EXPECT_EQ(clock.advance(0.2, 0.25).count, 3);
  EXPECT_DOUBLE_EQ(clock.real_time_s(), 5.2);
}

TEST(FixedStepClock, SteppedTicksComeBeforeLaterInput) {
  FixedStepClock clock({});
  EXPECT_EQ(clock.step(100).count, 100);
  EXPECT_EQ(clock.advance(0.05).first, 100);
  EXPECT_EQ(clock.tick_at(0.02), 101);
}

TEST(FixedStepClock, IgnoresTimeThatIsNegativeOrNotANumber) {
  FixedStepClock clock({});
  clock.advance(-1.0);
  clock.advance(std::numeric_limits<double>::quiet_NaN());
  EXPECT_EQ(clock.advance(0.05).count, 3);
}

}  // namespace
}  // namespace pokeable
