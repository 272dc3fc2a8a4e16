// Falling Sand's controls and words, as data, and what the controls' values mean.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/toy/toy.h"
#include "falling_sand/play/brush.h"
#include "falling_sand/sim/materials/materials.h"
#include "falling_sand/sim/settings.h"

namespace pokeable::falling_sand {

inline constexpr std::uint32_t default_seed = 1;

/// The bar, the drawer and the palette.
std::vector<Control> toy_controls(const Materials& materials);

Brush brush_of(const Controls& controls, const Materials& materials);
Settings settings_of(const Controls& controls);
/// The number that was written as this float: 0.3, and not 0.30000001192. It gives the same float back.
double control_value_of(float setting);

Heading toy_heading();
Explainer toy_explainer();

}  // namespace pokeable::falling_sand
