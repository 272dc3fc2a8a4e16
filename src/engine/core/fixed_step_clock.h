// Turns real elapsed time into whole simulation ticks.
//
// The same real time gives the same tick count at any frame rate. A frame too slow to catch up on drops
// the excess, so the simulation slows down rather than taking ever longer frames.
#pragma once

#include <algorithm>
#include <cstdint>

namespace pokeable {

// The ticks to simulate now: first, first + 1, and so on.
struct TickRange {
  std::int64_t first = 0;
  int count = 0;
};

class FixedStepClock {
 public:
  struct Settings {
    int ticks_per_second = 60;
    int max_ticks_per_frame = 6;  // At 60 ticks a second, real time holds down to 10 frames a second.
  };

  explicit FixedStepClock(const Settings& settings) : settings_(settings) {}

  // Call this every frame, even when paused, so the clock stays on the timeline of input timestamps.
  // `rate` is simulated seconds per real second: 0 when paused, 0.25 in slow motion.
  TickRange advance(double elapsed_s, double rate = 1.0);

  // Counts ticks that take no real time, such as those of a scripted gesture.
  TickRange step(int ticks);

  // The tick that a timestamp falls in, on the timeline that sums every `elapsed_s`. Ask after `advance`.
  // Times within that frame spread evenly over its ticks, and earlier ones fall in its first.
  std::int64_t tick_at(double time_s) const;

  std::int64_t tick() const { return tick_; }  // Ticks handed out so far.
  double tick_s() const { return 1.0 / settings_.ticks_per_second; }
  double real_time_s() const { return real_time_s_; }
  double fraction() const { return fraction_; }  // How far into the next tick, from 0 to 1.
  // How far behind the latest tick a picture must run to move evenly. It is 0 when the last frame took no
  // simulated time, or enough ticks to need no help.
  double picture_lag_ticks() const { return is_ticking_sparsely_ ? std::min(1.0 - fraction_, 1.0) : 0.0; }

 private:
  Settings settings_;
  std::int64_t tick_ = 0;
  double fraction_ = 0.0;
  double real_time_s_ = 0.0;
  bool is_ticking_sparsely_ = false;

  // The last frame, as a line from real time to ticks.
  double frame_start_s_ = 0.0;
  double frame_start_ticks_ = 0.0;
  double frame_ticks_per_s_ = settings_.ticks_per_second;
};

}  // namespace pokeable
