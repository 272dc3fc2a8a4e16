// The moment that a picture shows.
//
// In slow motion, or on a fast screen, frames come about as often as ticks or more often. Showing the latest
// tick would then judder, so the picture runs up to a tick behind, between the last two states. The
// simulation never sees this.
#pragma once

#include <algorithm>
#include <cstdint>

namespace pokeable {

// How a picture lies between the one before it and the latest tick. By default it shows that tick.
struct Tween {
  float lag_ticks = 0.0f;
  float share = 1.0f;  // Of the way from the picture before to the latest tick.
};

class PictureClock {
 public:
  // Moves on to `lag_ticks` before `tick`. It never runs backwards, unless the ticks start again.
  Tween advance_to(std::int64_t tick, double lag_ticks) {
    const double behind = static_cast<double>(tick - tick_) + lag_ticks_;
    tick_ = tick;
    lag_ticks_ = std::clamp(behind, 0.0, lag_ticks);
    if (lag_ticks_ == 0.0) return {};
    return {static_cast<float>(lag_ticks_), static_cast<float>(1.0 - lag_ticks_ / behind)};
  }

 private:
  std::int64_t tick_ = 0;
  double lag_ticks_ = 0.0;
};

}  // namespace pokeable
