// The one function that differs between pages. Each file in pages/ defines it for its toy.
#pragma once

#include <memory>

#include "engine/toy/toy.h"

namespace pokeable {

std::unique_ptr<Toy> make_page_toy(const LaunchOptions& options);

}  // namespace pokeable
