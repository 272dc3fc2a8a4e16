// The colours that the card offers.
#pragma once

#include <cstdint>

#include "jelly/view/look.h"

namespace pokeable::jelly {

/// In the order of the card's options.
enum class Flavour : std::uint8_t {
  clear,
  tint,
  layers,
  swirl,
  two_tone,
  strawberry,
  lime,
  blue_raspberry,
  grape,
  orange,
  cola
};

/// The hue, in degrees, colours `tint` alone.
Palette palette_of(Flavour flavour, float hue_deg, bool glows);

}  // namespace pokeable::jelly
