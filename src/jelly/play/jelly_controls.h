// The card's controls, and the words around the picture.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/toy/toy.h"
#include "jelly/play/flavours.h"
#include "jelly/sim/material.h"
#include "jelly/sim/units.h"

namespace pokeable::jelly {

enum class Tool : std::uint8_t { poke, stretch, knife, fling, smoosh };

std::vector<Control> jelly_controls(CubeSize first_size = CubeSize::medium);
Tool tool_of(const Controls& controls);
Material material_of(const Controls& controls);
CubeSize size_of(const Controls& controls);
Palette palette_of(const Controls& controls);

Heading jelly_heading();
Explainer jelly_explainer();

}  // namespace pokeable::jelly
