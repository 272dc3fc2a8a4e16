// How far each corner of a skin is moved from where the lattice puts it. The lattice does not feel this.
#pragma once

#include <span>

#include "jelly/sim/body/skin.h"

namespace pokeable::jelly {

bool has_any_shift(const Grid<glm::vec3>& shifts);

class SkinShifts {
 public:
  /// Moves no corner further than `step`. The goal has the box of the skin's frames. Returns whether it is
  /// reached.
  bool approach(const Grid<glm::vec3>& goal, float step);
  /// The same, towards no shift at all.
  void fade(float step);
  void apply_to(Skin& skin) const;
  std::span<const glm::vec3> all() const { return shifts_.values; }

 private:
  /// Empty while there are none, which then cost nothing.
  Grid<glm::vec3> shifts_;
};

}  // namespace pokeable::jelly
