// Turns seconds that a caller asks for into whole ticks, and carries the rest to the next request.
#pragma once

namespace pokeable {

class TickDebt {
 public:
  void add(double seconds, int ticks_per_second) { owed_ += seconds * ticks_per_second; }

  /// Returns false, and takes nothing, unless a whole tick is owed.
  bool take_tick() {
    constexpr double rounding_slack = 1e-6;
    if (owed_ < 1.0 - rounding_slack) return false;
    --owed_;
    return true;
  }

 private:
  double owed_ = 0.0;
};

}  // namespace pokeable
