// The interface's colours, which are taken from the jelly's.
#pragma once

#include "engine/toy/toy.h"
#include "jelly/play/flavours.h"

namespace pokeable::jelly {

/// For one of the presets.
Rgb swatch_of(Flavour flavour);
Theme jelly_theme(const Controls& controls);

}  // namespace pokeable::jelly
