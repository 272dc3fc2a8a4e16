// Picks the best render level that the machine can keep up with.
//
// A display that holds frames back hides any time to spare, so the only way to learn that a better level
// would do is to try it. Each try that fails makes the wait for the next four times as long, and so under a
// steady load the level comes to rest.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "engine/toy/render_level.h"

namespace pokeable {

class QualityScaler {
 public:
  // The level stays fixed in the demo, and when the options name a quality.
  explicit QualityScaler(const LaunchOptions& options);

  // The time from one drawn frame to the next, when the next was drawn as soon as it could be.
  // `simulating_share` is how much of such a frame the simulation takes, which no level would change.
  void count_busy_frame(double interval_s, double simulating_share = 0.0);
  // The time between two frames with nothing to draw, which tells how fast the display can go.
  void count_idle_frame(double interval_s);

  // The place of the present level in `render_levels`.
  std::size_t step() const { return step_; }
  const RenderLevel& level() const { return render_levels[step_]; }

 private:
  void judge(double frame_s, double window_s, double simulating_share);
  void step_down(std::size_t steps);
  void move_to(std::size_t step);

  bool is_fixed_;
  std::size_t step_;
  double display_frame_s_;

  std::vector<double> window_;
  double window_s_ = 0.0;
  int slow_windows_ = 0;
  double smooth_s_ = 0.0;
  // Whether the present level was reached from below, and has yet to prove itself.
  bool is_on_trial_ = false;
  // How long frames must be smooth before each level is tried.
  std::array<double, render_levels.size()> wait_s_{};
};

}  // namespace pokeable
