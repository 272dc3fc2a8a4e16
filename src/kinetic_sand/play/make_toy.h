// The one function through which a host gets Kinetic Sand.
#pragma once

#include <memory>

#include "engine/toy/toy.h"

namespace pokeable::kinetic_sand {

std::unique_ptr<Toy> make_toy(const LaunchOptions& options);

}  // namespace pokeable::kinetic_sand
