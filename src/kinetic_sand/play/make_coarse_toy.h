// Kinetic Sand on the coarser grid that phones use. It is in the library `coarse_sand`.
#pragma once

#include <memory>

#include "engine/toy/toy.h"

namespace pokeable::coarse_sand {

std::unique_ptr<Toy> make_toy(const LaunchOptions& options);

}  // namespace pokeable::coarse_sand
