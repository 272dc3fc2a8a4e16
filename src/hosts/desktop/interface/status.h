// The top right corner: whether the toy is paused, the menu of toys, and the speaker button.
#pragma once

#include "hosts/desktop/base/toys.h"
#include "hosts/desktop/interface/widgets.h"

namespace pokeable::desktop {

class Status {
 public:
  static constexpr float height = 32.0f;

  explicit Status(const ToyEntry& present) : present_(present) {}

  /// From the right of `row`.
  void draw(Widgets& widgets, Box row);
  /// Call this after whatever the menu may cover.
  void draw_menu(Painter& paint);
  void close_menu() { is_menu_open_ = false; }
  /// A press anywhere else closes the menu.
  void note_press(glm::vec2 point) {
    if (!menu_button_.holds(point) && !menu_.holds(point)) close_menu();
  }

  /// Takes Ctrl+1, and so on.
  void key(const std::string& chord);
  /// Null until another has been picked.
  const ToyEntry* next_toy() const { return next_; }

 private:
  void pick(const ToyEntry& entry);

  const ToyEntry& present_;
  const ToyEntry* next_ = nullptr;
  bool is_menu_open_ = false;
  Box menu_button_;
  Box menu_;
};

}  // namespace pokeable::desktop
