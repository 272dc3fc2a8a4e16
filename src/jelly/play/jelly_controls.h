// The card's controls, and the words around the picture.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/toy/toy.h"
#include "jelly/sim/material.h"

namespace pokeable::jelly {

enum class Tool : std::uint8_t { poke, stretch };

std::vector<Control> jelly_controls();
Tool tool_of(const Controls& controls);
Material material_of(const Controls& controls);

Heading jelly_heading();
Explainer jelly_explainer();

}  // namespace pokeable::jelly
