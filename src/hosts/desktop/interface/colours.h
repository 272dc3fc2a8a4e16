// The interface's colours, which are those of hosts/web/interface/style/.
#pragma once

#include <glm/vec4.hpp>

#include "engine/core/rgb.h"
#include "engine/toy/toy.h"

namespace pokeable::desktop {

/// sRGB and alpha, from 0 to 1.
using Colour = glm::vec4;

constexpr Colour colour_of(Rgb rgb, float alpha = 1.0f) {
  return {glm::vec3(channels_of(rgb)) / 255.0f, alpha};
}

constexpr Colour faded(const Colour& colour, float share) {
  return {colour.r, colour.g, colour.b, colour.a * share};
}

inline constexpr Colour white = colour_of(0xffffff);
inline constexpr Colour black = colour_of(0x000000);

/// Bright and soft, as on the swatches of a hue slider.
Colour colour_of_hue(double degrees);

struct Colours {
  Colour card;
  Colour well;
  Colour well_hover;
  Colour raised;
  Colour groove;
  Colour ink;
  Colour soft_ink;
  Colour faint_ink;
  Colour solid;
  Colour solid_hover;
  Colour solid_ink;
  Colour shadow;
  /// For shapes, for text, and for the wash behind a picked control.
  Colour accent;
  Colour accent_ink;
  Colour accent_tint;
};

/// Any accent will do: it is shaded until it stands out from the card.
Colours colours_for(const Theme& theme);

}  // namespace pokeable::desktop
