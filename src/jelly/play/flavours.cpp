#include "jelly/play/flavours.h"

#include "engine/core/maths.h"

namespace pokeable::jelly {
namespace {

constexpr glm::vec3 water{0.865f, 0.93f, 0.915f};
constexpr glm::vec3 strawberry{0.7f, 0.05f, 0.064f};
constexpr glm::vec3 orange{0.92f, 0.3f, 0.022f};
constexpr glm::vec3 lemon{0.88f, 0.68f, 0.05f};
constexpr glm::vec3 lime{0.2f, 0.58f, 0.065f};
constexpr glm::vec3 blue_raspberry{0.035f, 0.38f, 0.76f};
constexpr glm::vec3 grape{0.3f, 0.08f, 0.42f};
constexpr glm::vec3 cola{0.39f, 0.095f, 0.014f};

/// From the bottom up.
constexpr std::array<glm::vec3, band_count> rainbow{grape, blue_raspberry, lime, lemon, orange, strawberry};
constexpr glm::vec3 rainbow_shadow{0.46f, 0.33f, 0.34f};
constexpr glm::vec3 swirl_shadow{0.68f, 0.33f, 0.14f};

glm::vec3 colour_of_hue(float hue_deg) {
  const glm::vec3 wheel =
      glm::abs(glm::mod(hue_deg / 60.0f + glm::vec3(0.0f, 4.0f, 2.0f), 6.0f) - 3.0f) - 1.0f;
  const glm::vec3 share = glm::clamp(wheel, 0.0f, 1.0f);
  return glm::mix(glm::vec3(0.055f), glm::vec3(0.84f), share * share);
}

Palette jelly_of(Flavour flavour, float hue_deg) {
  switch (flavour) {
    case Flavour::clear:
      return {.colour = water};
    case Flavour::tint:
      return {.colour = colour_of_hue(hue_deg)};
    case Flavour::layers:
      return {Pattern::layers, rainbow_shadow, rainbow};
    case Flavour::swirl:
      return {Pattern::swirl, swirl_shadow, rainbow};
    case Flavour::two_tone:
      return {Pattern::two_tone, orange, {lemon, lemon, lemon, strawberry, strawberry, strawberry}};
    default:
      constexpr std::array presets{strawberry, lime, blue_raspberry, grape, orange, cola};
      return {.colour = presets[static_cast<int>(flavour) - static_cast<int>(Flavour::strawberry)]};
  }
}

glm::vec3 at_full_strength(const glm::vec3& colour) {
  return colour / std::max({colour.r, colour.g, colour.b});
}

}  // namespace

Palette palette_of(Flavour flavour, float hue_deg, bool glows) {
  Palette palette = jelly_of(flavour, hue_deg);
  palette.backdrop = glm::vec3(0.735f, 0.73f, 0.71f) + 0.125f * at_full_strength(palette.colour);
  palette.glows = glows;
  if (glows)
    palette.colour = 0.86f * at_full_strength(flavour == Flavour::clear ? glm::pow(water, glm::vec3(13.0f))
                                                                        : palette.colour);
  return palette;
}

}  // namespace pokeable::jelly
