// The built-in materials.
#pragma once

#include <vector>

#include "falling_sand/sim/materials/material.h"
#include "falling_sand/sim/settings.h"

namespace pokeable::falling_sand {

/// Each as the settings make it. A material's place in the list is its id.
std::vector<Material> built_in_materials(const Settings& settings);

}  // namespace pokeable::falling_sand
