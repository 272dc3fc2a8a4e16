// How real time becomes ticks, and when a frame is drawn.
#include <gtest/gtest.h>

#include <limits>

#include "tests/falling_sand/play/hosted_world.h"

namespace pokeable::falling_sand {
namespace {

TEST(Pace, WorldIsTheSameAfterASecondAtAnyRefreshRate) {
  HostedWorld stepped;
  stepped.call("step", {60});
  for (const int frames_per_second : {10, 30, 60, 75, 144, 240}) {
    HostedWorld host;
    host.play(1.0, frames_per_second);
    EXPECT_EQ(host.tick(), 60) << frames_per_second;
    EXPECT_EQ(host.hash(), stepped.hash()) << frames_per_second;
  }
}

TEST(Pace, SpeedScalesTheTicksAndTheReadoutSaysSo) {
  for (const double speed : {0.0, 0.25, 3.0, 20.0}) {
    BlankWorld host;
    host->set("paused", false);
    host->set("speed", speed);
    host.play(1.0, 30);
    EXPECT_EQ(host.tick(), 60.0 * speed);
    EXPECT_NEAR(host->readouts().back().value, 60.0 * speed, 0.01);
  }
}

TEST(Pace, LongFrameCatchesUpOnlySoFar) {
  EXPECT_EQ(Pace().ticks_due(3600.0, 1.0, {500, 400}), 12);
  EXPECT_EQ(Pace().ticks_due(3600.0, top_speed, {500, 400}), 80);
  EXPECT_EQ(Pace().ticks_due(3600.0, top_speed, {2048, 1024}), 7);
  EXPECT_EQ(Pace().ticks_due(0.0, 1.0, {500, 400}), 0);
  EXPECT_EQ(Pace().ticks_due(std::numeric_limits<double>::quiet_NaN(), 1.0, {500, 400}), 0);
}

TEST(Pace, StepKeysPauseAndTakeOneTickEach) {
  HostedWorld host;
  host->key("s");
  host->key(".");
  host->key("s", /*is_repeat=*/true);
  host.play(0.5);
  EXPECT_EQ(host.tick(), 3);
  host->key(" ");
  host.play(0.5);
  EXPECT_EQ(host.tick(), 33);
}

TEST(Drawing, PausedToyDrawsOnlyWhenThePictureChanges) {
  BlankWorld host;
  const auto draws_once = [&] {
    const int before = host.device().counts().presents;
    host.play(0.1);
    return host.device().counts().presents == before + 1;
  };
  EXPECT_TRUE(draws_once());
  EXPECT_FALSE(host->needs_draw());
  host.send(PointerPhase::move, {5, 5}, {.button = PointerButton::none});
  EXPECT_TRUE(draws_once()) << "the cursor";
  host.call("fill", {"Wood", 0, 0, 3, 3});
  EXPECT_TRUE(draws_once()) << "a fill";
  for (const char* key : {"Ctrl+z", "h", "+", "]"}) {
    host->key(key);
    EXPECT_TRUE(draws_once()) << key;
  }
  host->set("style", "blobby");
  EXPECT_TRUE(draws_once()) << "the style";
  EXPECT_EQ(host.device().error_count(), 0);
}

TEST(Drawing, FreshDeviceIsDrawnOnAndTheWorldCarriesOn) {
  gpu::NullDevice fresh;
  HostedWorld host({.paused = true});
  const std::string before = host.hash();
  host->attach(fresh);
  host->resize(make_viewport({1080.0f, 1080.0f}, 1.0f));
  host.play(0.1);
  EXPECT_EQ(fresh.counts().presents, 1);
  EXPECT_EQ(host.hash(), before);
}

}  // namespace
}  // namespace pokeable::falling_sand
