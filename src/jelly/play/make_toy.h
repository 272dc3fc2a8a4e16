// The one function through which a host gets Tearable Jelly.
#pragma once

#include <memory>

#include "engine/toy/toy.h"

namespace pokeable::jelly {

std::unique_ptr<Toy> make_toy(const LaunchOptions& options);

}  // namespace pokeable::jelly
