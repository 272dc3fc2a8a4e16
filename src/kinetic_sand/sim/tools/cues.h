// What the tools have just done that can be heard.
#pragma once

#include <cstdint>
#include <vector>

namespace pokeable::kinetic_sand {

enum class ToolCue : std::uint8_t { poke, squish, grab, pat, pop };

using ToolCues = std::vector<ToolCue>;

}  // namespace pokeable::kinetic_sand
