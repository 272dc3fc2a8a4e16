// Turns real time into ticks: 60 a second at a speed of 1, whatever the display's refresh rate.
//
// A frame catches up on only so much time and so many cells. Past either limit the world slows, not the page.
#pragma once

#include "engine/core/fixed_step_clock.h"
#include "falling_sand/sim/grid/cell.h"

namespace pokeable::falling_sand {

inline constexpr double top_speed = 20.0;

class Pace {
 public:
  Pace();

  /// Call this every frame. `speed` is 0 when paused.
  int ticks_due(double elapsed_s, double speed, Point world_size);
  /// Takes back ticks that were due and were not run.
  void drop(int ticks) { dropped_ticks_ += ticks; }

  /// Since the start.
  double real_time_s() const { return clock_.real_time_s(); }
  /// The ticks a second that were handed out lately.
  double measured_rate() const { return measured_rate_; }

 private:
  void measure();

  FixedStepClock clock_;
  double dropped_ticks_ = 0.0;
  double measured_rate_ = 0.0;
  double measured_from_s_ = 0.0;
  double measured_from_ticks_ = 0.0;
};

}  // namespace pokeable::falling_sand
