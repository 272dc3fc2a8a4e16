// The row of controls under the docked card's palette, in a cluster for each section.
#pragma once

#include "hosts/desktop/interface/flow.h"
#include "hosts/desktop/interface/widgets.h"

namespace pokeable::desktop {

class Bar {
 public:
  void fill(Widgets& widgets, Box& rest);

 private:
  FlowItem item_for(Widgets& widgets, const Control& control, bool is_tight);
  void number_box(Widgets& widgets, const Control& control, Box box);

  /// While the number box is being typed in it may be empty, and then the toy keeps its last value.
  std::string typed_;
  bool is_typing_ = false;
};

}  // namespace pokeable::desktop
