#include "engine/toy/workload.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace pokeable {
namespace {

constexpr double refresh_s = 1.0 / 60.0;
constexpr double drawing_s = 0.005;

/// Plays frames on a machine that takes `cost` seconds to simulate one, and returns the last frame's length.
double play(Workload& workload, double cost, int frames) {
  double frame_s = refresh_s;
  for (int frame = 0; frame < frames; ++frame) {
    const double cost_s = cost * std::min(frame_s, 1.0 / 15.0) * workload.affordable_rate();
    workload.count(frame_s, cost_s);
    frame_s = std::max(cost_s + drawing_s, refresh_s);
  }
  return frame_s;
}

TEST(Workload, AMachineThatKeepsUpIsNeverSlowed) {
  Workload workload;
  play(workload, 0.6, 300);
  EXPECT_EQ(workload.affordable_rate(), 1.0);
}

TEST(Workload, NeitherAHitchNorAStallSlowsIt) {
  Workload workload;
  play(workload, 0.3, 100);
  workload.count(refresh_s, 0.06);
  workload.count(600.0, 0.02);
  EXPECT_EQ(workload.affordable_rate(), 1.0);
}

TEST(Workload, ASlowMachineKeepsItsFrameRateAndRecovers) {
  Workload workload;
  EXPECT_LT(play(workload, 2.0, 200), 1.2 * refresh_s);
  EXPECT_NEAR(workload.affordable_rate(), 0.35, 0.01);
  play(workload, 0.2, 60);
  EXPECT_EQ(workload.affordable_rate(), 1.0);
}

}  // namespace
}  // namespace pokeable
