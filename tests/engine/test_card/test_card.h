// A toy for testing devices and hosts. It draws the card, and its `state` tells what the host gave it.
#pragma once

#include <memory>

#include "engine/toy/toy.h"

namespace pokeable::test_card {

std::unique_ptr<Toy> make_toy(const LaunchOptions& options);

}  // namespace pokeable::test_card
