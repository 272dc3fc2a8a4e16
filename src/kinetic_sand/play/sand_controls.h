// Everything that Kinetic Sand's interface shows: its controls and its words.
#pragma once

#include <vector>

#include "engine/toy/toy.h"

namespace pokeable::kinetic_sand {

std::vector<Control> sand_controls();
Heading sand_heading();
Explainer sand_explainer();

}  // namespace pokeable::kinetic_sand
