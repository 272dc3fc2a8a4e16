// What the page builds its interface and its sounds from. hosts/web/description.ts has the same shapes.
#pragma once

#include "engine/toy/toy.h"

namespace pokeable {

Value describe(Toy& toy, const LaunchOptions& options);
Value describe(const Controls& controls);

}  // namespace pokeable
