// What is shown besides the world itself.
#pragma once

#include <optional>

#include "engine/core/picture_clock.h"
#include "kinetic_sand/sim/grid/spreading.h"
#include "kinetic_sand/sim/tools/mold.h"

namespace pokeable::kinetic_sand {

struct KnifePose {
  /// The bottom of the cutting edge.
  glm::vec3 tip_cm{0.0f};
  glm::vec2 heading{1.0f, 0.0f};
};

struct Staging {
  std::optional<KnifePose> knife;
  bool show_layers = true;
  /// From 0 to 1 as the fallen sand flies back into the loaf.
  float gathered = 0.0f;
  /// The see-through mold under a hovering pointer.
  std::optional<MoldPose> ghost;
  /// From 0 to 1 as the sand runs out into `spread`. A little below 0, it stands taller than it is.
  float flattened = 0.0f;
  Spread spread;
  Tween tween;

  /// How far the picture is behind the latest tick.
  [[nodiscard]] float lag_s() const { return tween.lag_ticks * tick_s; }
};

}  // namespace pokeable::kinetic_sand
