// A panel that folds up under its title. Folded, it is a small button.
#pragma once

#include "hosts/desktop/interface/painter.h"

namespace pokeable::desktop {

class Panel {
 public:
  static constexpr float folded_height = 38.0f;

  /// One that hangs from the top of its room opens downwards, and any other upwards.
  Panel(std::string name, std::string title, bool hangs)
      : name_(std::move(name)), title_(std::move(title)), hangs_(hangs) {}

  bool is_open = false;

  /// It keeps to the right of `room`, and scrolls if that is too low. Returns where it is.
  Box draw(Painter& paint, const Box& room, const std::function<void(Box&)>& fill);
  /// Whether its title has just opened it.
  bool was_opened() const { return was_opened_; }
  /// How high it is when nothing scrolls, as of the last frame in which it was open.
  float wanted_height() const;

 private:
  void draw_handle(Painter& paint, const Box& box);

  std::string name_;
  std::string title_;
  bool hangs_;
  bool was_opened_ = false;
  float content_height_ = 0.0f;
};

}  // namespace pokeable::desktop
