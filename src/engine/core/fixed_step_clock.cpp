#include "engine/core/fixed_step_clock.h"

#include <algorithm>
#include <cmath>

namespace pokeable {
namespace {

// Frame times that sum to a whole tick can round to just under it. That must count as the whole tick.
constexpr double rounding_slack_ticks = 1e-5;
// Well clear of the two ticks of a 60 Hz frame, and above the four in three frames at 90 Hz.
constexpr double sparse_ticks_per_frame = 1.5;

}  // namespace

TickRange FixedStepClock::advance(double elapsed_s, double rate) {
  if (!std::isfinite(elapsed_s) || elapsed_s <= 0.0) return {tick_, 0};

  const double wanted = elapsed_s * rate * settings_.ticks_per_second;
  const double granted = std::clamp(wanted, 0.0, static_cast<double>(settings_.max_ticks_per_frame));
  frame_start_s_ = real_time_s_;
  frame_start_ticks_ = static_cast<double>(tick_) + fraction_;
  frame_ticks_per_s_ = granted / elapsed_s;
  is_ticking_sparsely_ = granted > 0.0 && granted < sparse_ticks_per_frame;

  // Only the fraction accumulates, so its rounding error does not grow with the age of the clock.
  const double due = fraction_ + granted;
  const TickRange ticks{tick_, static_cast<int>(due + rounding_slack_ticks)};
  fraction_ = due - ticks.count;
  tick_ += ticks.count;
  real_time_s_ += elapsed_s;
  return ticks;
}

TickRange FixedStepClock::step(int ticks) {
  const TickRange range{tick_, std::max(ticks, 0)};
  tick_ += range.count;
  frame_start_ticks_ += range.count;
  return range;
}

std::int64_t FixedStepClock::tick_at(double time_s) const {
  const double into_frame_s = std::max(time_s - frame_start_s_, 0.0);
  const double ticks = frame_start_ticks_ + into_frame_s * frame_ticks_per_s_;
  return static_cast<std::int64_t>(ticks + rounding_slack_ticks);
}

}  // namespace pokeable
