// What the Cohesion and Slump speed settings mean for the sand.
#pragma once

#include "engine/core/maths.h"

namespace pokeable::kinetic_sand {

struct Material {
  float cohesion = 0.5f;     ///< 0 is dry and 1 is wet.
  float slump_speed = 1.0f;  ///< Scales the rate at which loaded sand creeps.

  /// How much faster than ordinary sand this sand creeps towards failure.
  [[nodiscard]] float creep_rate() const { return slump_speed / by_cohesion(0.09f, 1.0f, 3.0f); }
  [[nodiscard]] float clump_size() const { return by_cohesion(0.5f, 1.0f, 1.4f); }
  [[nodiscard]] float bond_strength() const { return by_cohesion(0.1f, 1.0f, 2.2f); }
  /// A clump of a larger radius cannot carry its own weight, and falls to crumbs.
  [[nodiscard]] float largest_clump_cm() const { return by_cohesion(0.8f, 5.0f, 8.0f); }
  /// The share of a clump's mass that it can lose as crumbs.
  [[nodiscard]] float crumb_share() const { return by_cohesion(0.35f, 0.24f, 0.08f); }
  /// Dry sand gives way before a blade can push it far.
  [[nodiscard]] float push_share() const { return by_cohesion(0.25f, 1.0f, 1.0f); }
  /// How much of a lifted chunk runs out of the hand.
  [[nodiscard]] float pour_cm3_s() const { return by_cohesion(12.0f, 4.5f, 1.8f); }
  /// How long a molded shape goes on sagging.
  [[nodiscard]] float sag_s() const { return by_cohesion(5.0f, 15.0f, 20.0f) / slump_speed; }
  /// How far it sags in that time, relative to ordinary sand.
  [[nodiscard]] float sag_depth() const { return by_cohesion(1.8f, 1.0f, 0.55f); }

 private:
  [[nodiscard]] float by_cohesion(float dry, float ordinary, float wet) const {
    return cohesion < 0.5f ? blend(dry, ordinary, 2.0f * cohesion)
                           : blend(ordinary, wet, 2.0f * cohesion - 1.0f);
  }
};

}  // namespace pokeable::kinetic_sand
