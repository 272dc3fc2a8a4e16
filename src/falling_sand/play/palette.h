// The tools: one for each material that can be painted, by category, and then the forces and the creatures.
#pragma once

#include <vector>

#include "engine/toy/controls.h"
#include "falling_sand/play/brush.h"
#include "falling_sand/sim/materials/materials.h"

namespace pokeable::falling_sand {

/// All but the eraser, which is on the bar.
std::vector<Control> palette_controls(const Materials& materials);
Control eraser_control();

/// What one of those controls stands for.
Tool tool_of(const Control& control, const Materials& materials);

}  // namespace pokeable::falling_sand
