// Whether the simulation and the view can trust a state.
//
// Every state that the simulation reaches passes, and so does whatever a tick makes of one that passes.
#pragma once

#include <string_view>

#include "falling_sand/sim/state.h"

namespace pokeable::falling_sand::saving {

/// Returns a clause that says what is wrong, or an empty one. Any id after the built-in materials' is taken
/// to be a plugin's.
std::string_view find_fault(const State& state);

}  // namespace pokeable::falling_sand::saving
