#include "engine/toy/workload.h"

#include <algorithm>

namespace pokeable {
namespace {

constexpr double simulation_share = 0.7;
constexpr double slowest_rate = 0.02;
// A toy drops most of the time of a longer frame than this.
constexpr double longest_frame_s = 1.0 / 15.0;
// Anything longer was a spell in a hidden tab.
constexpr double longest_counted_s = 1.0;

}  // namespace

void Workload::count(double elapsed_s, double cost_s) {
  if (!(elapsed_s > 0.0)) return;
  const double frame_s = std::min(elapsed_s, longest_frame_s);
  const double kept = 1.0 - frame_s / memory_s;
  elapsed_s_ = kept * elapsed_s_ + std::min(elapsed_s, longest_counted_s);
  simulated_s_ = kept * simulated_s_ + frame_s * affordable_rate();
  cost_s_ = kept * cost_s_ + std::min(cost_s, memory_s);
}

double Workload::affordable_rate() const {
  const double affordable_s = simulation_share * simulated_s_;
  return cost_s_ <= affordable_s ? 1.0 : std::max(affordable_s / cost_s_, slowest_rate);
}

}  // namespace pokeable
