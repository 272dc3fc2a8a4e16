// Shows a toy's toasts and badges one at a time, and its warnings until they are dismissed.
#pragma once

#include <deque>

#include "engine/toy/toasts.h"
#include "hosts/desktop/interface/painter.h"

namespace pokeable::desktop {

class Toaster {
 public:
  void take_from(Toasts& toasts);
  /// Down the middle of `room`, from its top.
  void draw(Painter& paint, Box room, double now_s);

  const std::vector<std::string>& warnings() const { return warnings_; }
  void clear_warnings() { warnings_.clear(); }

 private:
  struct Toast {
    std::string text;
    bool is_badge = false;
  };

  void draw_toast(Painter& paint, const Box& row, double now_s);
  void draw_warnings(Painter& paint, Box room);

  /// The first is showing, once it has a `shown_s_`.
  std::deque<Toast> waiting_;
  std::optional<double> shown_s_;
  std::vector<std::string> warnings_;
};

}  // namespace pokeable::desktop
