#include "engine/studio/stroke_queue.h"

#include <algorithm>
#include <glm/geometric.hpp>

namespace pokeable::studio {

ToolEvent StrokeQueue::pop() {
  const ToolEvent event = events_.front();
  events_.pop_front();
  return event;
}

bool StrokeQueue::forget_tap() {
  while (!events_.empty()) {
    const ToolPhase phase = events_.back().phase;
    events_.pop_back();
    if (phase == ToolPhase::press) return true;
  }
  return false;
}

std::optional<double> StrokeQueue::withheld_until_s(bool is_cinema) const {
  const ToolEvent& press = events_.front();
  if (press.phase != ToolPhase::press || press.is_pinch || !is_cinema) return std::nullopt;
  const auto rules_out_tap = [&](const ToolEvent& event) {
    return event.phase != ToolPhase::drag || glm::distance(event.position, press.position) > tap_reach_px;
  };
  const auto proof = std::find_if(events_.begin() + 1, events_.end(), rules_out_tap);
  const double hold_s = press.time_s + tap_s;
  return proof == events_.end() ? hold_s : std::min(proof->time_s, hold_s);
}

}  // namespace pokeable::studio
