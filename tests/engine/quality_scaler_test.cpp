#include "engine/toy/quality_scaler.h"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>

#include "engine/gpu/null_device.h"
#include "engine/studio/studio.h"
#include "engine/toy/workload.h"

namespace pokeable {
namespace {

constexpr std::size_t cheapest = render_levels.size() - 1;

// A GPU whose work goes with the pixels, behind a display that shows a frame only on its own beat.
struct Machine {
  double full_frame_s;
  double display_frame_s = 1.0 / 60;

  double frame_s(const RenderLevel& level) const {
    const double work_s = full_frame_s * level.resolution_share * level.resolution_share;
    return std::ceil(work_s / display_frame_s) * display_frame_s;
  }
};

struct Spell {
  int changes = 0;
  double slow_s = 0.0;
};

Spell play(QualityScaler& scaler, const Machine& machine, double seconds) {
  Spell spell;
  for (double time_s = 0.0; time_s < seconds;) {
    const std::size_t before = scaler.step();
    const double frame_s = machine.frame_s(scaler.level());
    scaler.count_busy_frame(frame_s);
    time_s += frame_s;
    spell.changes += scaler.step() != before;
    if (frame_s > machine.display_frame_s) spell.slow_s += frame_s;
  }
  return spell;
}

TEST(QualityScaler, LeavesAMachineThatKeepsUpAlone) {
  QualityScaler scaler({});
  EXPECT_EQ(play(scaler, {0.012}, 60.0).changes, 0);
}

TEST(QualityScaler, KeepsThePictureWhenItIsTheSimulationThatIsSlow) {
  const auto step_after = [](double simulating_share) {
    constexpr double frame_s = 0.05;
    Workload workload;
    QualityScaler scaler({});
    for (int frame = 0; frame < 200; ++frame) {
      workload.count(frame_s, simulating_share * frame_s);
      scaler.count_busy_frame(frame_s, workload.share_of_time());
    }
    return scaler.step();
  };
  EXPECT_EQ(step_after(0.65), 0u);
  EXPECT_EQ(step_after(0.3), cheapest);
}

TEST(QualityScaler, IsToldTheSimulationsTrueShareOfVeryLongFrames) {
  Workload workload;
  for (int frame = 0; frame < 50; ++frame) {
    workload.count(0.5, 0.05);
  }
  EXPECT_NEAR(workload.share_of_time(), 0.1, 0.01);
}

TEST(QualityScaler, LowersResolutionShadowsAndCrumbsOnlyAsFarAsItMust) {
  QualityScaler scaler({});
  const Machine machine{0.028};
  play(scaler, machine, 4.0);
  EXPECT_EQ(scaler.step(), 2u);
  EXPECT_EQ(machine.frame_s(scaler.level()), machine.display_frame_s);
  EXPECT_LT(scaler.level().resolution_share, render_levels[0].resolution_share);
  EXPECT_LT(scaler.level().shadow_size, render_levels[0].shadow_size);
  EXPECT_LT(scaler.level().crumb_share, render_levels[0].crumb_share);
}

TEST(QualityScaler, ReachesTheCheapestLevelInAFewFramesWhenCrawlingAndStaysThere) {
  QualityScaler scaler({});
  play(scaler, {0.5}, 7.0);
  EXPECT_EQ(scaler.step(), cheapest);
  EXPECT_EQ(play(scaler, {0.5}, 600.0).changes, 0);
}

TEST(QualityScaler, RecoversWhenTheLoadGoes) {
  QualityScaler scaler({});
  play(scaler, {0.2}, 10.0);
  ASSERT_EQ(scaler.step(), cheapest);
  EXPECT_EQ(play(scaler, {0.01}, 15.0).changes, 4);
  EXPECT_EQ(scaler.step(), 0u);
}

TEST(QualityScaler, ComesToRestUnderAnySteadyLoadAndStillRecovers) {
  for (double full_frame_s = 0.017; full_frame_s < 0.066; full_frame_s += 0.003) {
    QualityScaler scaler({});
    play(scaler, {full_frame_s}, 90.0);
    const Spell later = play(scaler, {full_frame_s}, 600.0);
    EXPECT_LE(later.changes, 2) << "one try and its undoing, at " << full_frame_s;
    EXPECT_LT(later.slow_s, 2.0);
    play(scaler, {0.01}, 620.0);
    EXPECT_EQ(scaler.step(), 0u);
  }
}

TEST(QualityScaler, IgnoresHitchesAndNonsense) {
  QualityScaler scaler({});
  for (const double hitch_s : {0.3, 45.0, -1.0, 0.0, std::numeric_limits<double>::quiet_NaN(), 0.3}) {
    scaler.count_busy_frame(hitch_s);
    EXPECT_EQ(play(scaler, {0.01}, 0.4).changes, 0);
  }
  EXPECT_EQ(scaler.step(), 0u);
}

TEST(QualityScaler, DoesNotMistakeASlowDisplayForLoad) {
  QualityScaler scaler({});
  for (int frame = 0; frame < 60; ++frame) {
    scaler.count_idle_frame(1.0 / 30);
  }
  EXPECT_EQ(play(scaler, {.full_frame_s = 0.01, .display_frame_s = 1.0 / 30}, 30.0).changes, 0);
  EXPECT_GT(play(scaler, {.full_frame_s = 0.05, .display_frame_s = 1.0 / 30}, 5.0).changes, 0);
}

TEST(QualityScaler, IsOffInTheDemoAndUnderANamedQuality) {
  QualityScaler demo({.demo = true});
  EXPECT_EQ(play(demo, {0.5}, 30.0).changes, 0);
  QualityScaler medium({.quality = Quality::medium});
  EXPECT_EQ(play(medium, {0.5}, 30.0).changes + play(medium, {0.001}, 30.0).changes, 0);
  EXPECT_EQ(medium.level().resolution_share, 0.75f);
}

TEST(Studio, DrawsAtEveryLevelAndKeepsNothingFromTheLast) {
  gpu::NullDevice device;
  studio::Studio studio(device, {}, Quality::high);
  studio.resize({640, 480});
  const auto live_objects = [&] { return device.counts().creations - device.counts().destructions; };
  const int at_start = live_objects();
  for (const std::size_t step : {1, 2, 3, 4, 2, 0}) {
    const int before = device.counts().creations;
    studio.set_level(render_levels[step]);
    const int resized = device.counts().creations;
    studio.set_level(render_levels[step]);
    studio.draw(studio::OrbitCamera({}), false, [](studio::Pass, const gpu::Bindings&) {});
    EXPECT_GT(resized, before);
    EXPECT_EQ(device.counts().creations, resized);
    EXPECT_EQ(live_objects(), at_start);
  }
  EXPECT_EQ(device.error_count(), 0);
}

}  // namespace
}  // namespace pokeable
