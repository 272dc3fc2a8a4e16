// What the four sliders mean to the simulation. Each runs from 0 to 1.
#pragma once

#include "engine/core/maths.h"

namespace pokeable::jelly {

struct Material {
  float softness = 0.5f;
  float tear_strength = 0.5f;
  float wobble = 0.5f;
  float gravity = 1.0f;

  /// The medium cube sways at about 0.17 times the root of this, in hertz.
  float shear_modulus() const { return square(blend(19.5f, 10.5f, softness)); }
  /// How many times its length a bond stretches before it starts to fail.
  float breaking_stretch() const {
    return 1.0f + (0.35f + tear_strength * (3.0f + 0.9f * tear_strength)) * blend(0.7f, 1.3f, softness);
  }
  /// The rate at which the medium cube's wobble loses speed, per second.
  float damping() const { return 0.9f + 13.0f * square(1.0f - wobble); }
  /// Far less than the real thing, in which a fall would last two frames.
  float fall_acceleration() const { return blend(6.0f, 42.0f, gravity); }
};

}  // namespace pokeable::jelly
