// The one function through which a host gets Falling Sand.
#pragma once

#include <memory>

#include "engine/toy/toy.h"

namespace pokeable::falling_sand {

std::unique_ptr<Toy> make_toy(const LaunchOptions& options);

}  // namespace pokeable::falling_sand
