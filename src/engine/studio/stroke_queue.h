// Holds a tool's strokes until the ticks in which they happened.
//
// A tap in cinema only brings the interface back, and even a bare press marks the subject. So a press waits
// there until it has moved, ended or lasted too long to be a tap.
#pragma once

#include <deque>
#include <optional>

#include "engine/studio/tool_gestures.h"

namespace pokeable::studio {

class StrokeQueue {
 public:
  void push(const ToolEvent& event) { events_.push_back(event); }
  ToolEvent pop();
  void clear() { events_.clear(); }
  /// Takes back the stroke that a tap has just ended. False if its press has already gone to the tool.
  bool forget_tap();

  bool empty() const { return events_.empty(); }
  /// When the next event may be applied. There must be one.
  double due_s(bool is_cinema) const { return withheld_until_s(is_cinema).value_or(events_.front().time_s); }
  /// The same, but only if that is later than it happened.
  std::optional<double> withheld_until_s(bool is_cinema) const;

 private:
  std::deque<ToolEvent> events_;
};

}  // namespace pokeable::studio
