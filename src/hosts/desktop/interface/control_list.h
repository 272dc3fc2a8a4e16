// Controls one under another, as the floating card and the drawer of settings have them.
#pragma once

#include <set>

#include "hosts/desktop/interface/widgets.h"

namespace pokeable::desktop {

/// All of a toy's controls. `is_close` sets them so that a long list fits a window 900 points high.
void fill_card(Widgets& widgets, Box& rest, bool is_close);

/// The controls whose place is the drawer, in sections that fold.
class Drawer {
 public:
  void fill(Widgets& widgets, Box& rest);

 private:
  /// The sections that are not as they started: the first two open, and the others folded.
  std::set<std::string> flipped_;
};

}  // namespace pokeable::desktop
