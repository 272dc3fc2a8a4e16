// The functions that scripts call. Each is given a `Hand` as its context.
#pragma once

#include <span>

#include "rhai/host.h"

namespace pokeable::falling_sand {

std::span<const rhai::HostFunction> host_functions();

}  // namespace pokeable::falling_sand
