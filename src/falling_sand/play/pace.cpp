#include "falling_sand/play/pace.h"

#include <algorithm>

#include "falling_sand/sim/world.h"

namespace pokeable::falling_sand {
namespace {

/// Real time holds down to five frames a second.
constexpr double longest_catch_up_s = 0.2;
/// Cells times ticks: 80 ticks of the default world, or 7 of the largest.
constexpr double most_work_per_frame = 16e6;
constexpr auto most_ticks_per_frame = static_cast<int>(longest_catch_up_s * top_speed * ticks_per_second);
constexpr double measuring_window_s = 0.5;

}  // namespace

Pace::Pace() : clock_({.ticks_per_second = ticks_per_second, .max_ticks_per_frame = most_ticks_per_frame}) {}

int Pace::ticks_due(double elapsed_s, double speed, Point world_size) {
  if (!(elapsed_s > 0.0)) return 0;
  const double affordable_s = most_work_per_frame / (world_size.x * world_size.y) / ticks_per_second;
  const double simulated_s = std::min(speed * std::min(elapsed_s, longest_catch_up_s), affordable_s);
  const int ticks = clock_.advance(elapsed_s, simulated_s / elapsed_s).count;
  measure();
  return ticks;
}

void Pace::measure() {
  const double window_s = clock_.real_time_s() - measured_from_s_;
  if (window_s < measuring_window_s) return;
  const double ticks = static_cast<double>(clock_.tick()) + clock_.fraction() - dropped_ticks_;
  measured_rate_ = (ticks - measured_from_ticks_) / window_s;
  measured_from_s_ = clock_.real_time_s();
  measured_from_ticks_ = ticks;
}

}  // namespace pokeable::falling_sand
