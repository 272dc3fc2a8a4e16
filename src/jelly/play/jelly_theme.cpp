#include "jelly/play/jelly_theme.h"

#include <cmath>

#include "engine/core/maths.h"
#include "jelly/play/jelly_controls.h"

namespace pokeable::jelly {
namespace {

/// The blue-green of clear jelly where it is thickest.
constexpr Rgb clear_accent = 0x3fbfb4;

Rgb encoded(const glm::vec3& linear) {
  constexpr float gamma = 2.2f;
  const auto byte = [](float share) {
    return static_cast<Rgb>(round_to_int(255.0f * std::pow(saturate(share), 1.0f / gamma)));
  };
  return byte(linear.r) << 16 | byte(linear.g) << 8 | byte(linear.b);
}

/// A rainbow's average is drab, so one of its bands stands for it.
Rgb accent_of(Flavour flavour, const Palette& palette) {
  switch (flavour) {
    case Flavour::clear:
      return clear_accent;
    case Flavour::layers:
      return encoded(palette.bands.back());
    case Flavour::swirl:
      return encoded(palette.bands.front());
    default:
      return encoded(palette.colour);
  }
}

}  // namespace

Rgb swatch_of(Flavour flavour) {
  return encoded(palette_of(flavour, /*hue_deg=*/0.0f, /*glows=*/false).colour);
}

Theme jelly_theme(const Controls& controls) {
  const Palette palette = palette_of(controls);
  return {.accent = accent_of(static_cast<Flavour>(controls.chosen("colour")), palette),
          .is_dark = palette.glows};
}

}  // namespace pokeable::jelly
