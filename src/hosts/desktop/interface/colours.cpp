#include "hosts/desktop/interface/colours.h"

#include <glm/glm.hpp>
#include <glm/gtc/color_space.hpp>

namespace pokeable::desktop {
namespace {

constexpr Rgb terracotta = 0xd4796a;
// WCAG asks for 3 and 4.5. The text is small, so it gets more.
constexpr float shape_contrast = 3.0f;
constexpr float text_contrast = 5.5f;
constexpr int shading_steps = 50;

constexpr Colours light{.card = colour_of(0xfdfbf7),
                        .well = colour_of(0xf1ede7),
                        .well_hover = colour_of(0xe9e4dc),
                        .raised = white,
                        .groove = colour_of(0xddd6cc),
                        .ink = colour_of(0x302a26),
                        .soft_ink = colour_of(0x5c534b),
                        .faint_ink = colour_of(0x6d635a),
                        .solid = colour_of(0x302a26),
                        .solid_hover = colour_of(0x463e38),
                        .solid_ink = colour_of(0xfdfbf7),
                        .shadow = colour_of(0x46321e, 0.13f)};

constexpr Colours dark{.card = colour_of(0x252529),
                       .well = colour_of(0x333338),
                       .well_hover = colour_of(0x3e3e44),
                       .raised = colour_of(0x17171a),
                       .groove = colour_of(0x4d4d55),
                       .ink = colour_of(0xf4f2ef),
                       .soft_ink = colour_of(0xcfccc9),
                       .faint_ink = colour_of(0xb0adab),
                       .solid = colour_of(0x0e0e10),
                       .solid_hover = colour_of(0x18181b),
                       .solid_ink = colour_of(0xf4f2ef),
                       .shadow = colour_of(0x000000, 0.4f)};

float contrast(const Colour& first, const Colour& second) {
  const auto lightness = [](const Colour& colour) {
    return glm::dot(glm::convertSRGBToLinear(glm::vec3(colour)), {0.2126f, 0.7152f, 0.0722f}) + 0.05f;
  };
  const float ratio = lightness(first) / lightness(second);
  return std::max(ratio, 1.0f / ratio);
}

Colour shaded_until(float least_contrast, const Colour& colour, const Colour& background,
                    const Colour& shade) {
  for (int step = 0; step < shading_steps; ++step) {
    const Colour shaded = glm::mix(colour, shade, static_cast<float>(step) / shading_steps);
    if (contrast(shaded, background) >= least_contrast) return shaded;
  }
  return shade;
}

}  // namespace

Colour colour_of_hue(double degrees) {
  const glm::vec3 sixths = glm::mod(static_cast<float>(degrees) / 60.0f + glm::vec3(0.0f, 4.0f, 2.0f), 6.0f);
  return {0.26f + 0.68f * glm::clamp(glm::abs(sixths - 3.0f) - 1.0f, 0.0f, 1.0f), 1.0f};
}

Colours colours_for(const Theme& theme) {
  Colours colours = theme.is_dark ? dark : light;
  const Colour accent = colour_of(theme.accent.value_or(terracotta));
  const Colour shade = theme.is_dark ? white : black;
  colours.accent_tint = glm::mix(colours.card, accent, theme.is_dark ? 0.18f : 0.14f);
  colours.accent = shaded_until(shape_contrast, accent, colours.card, shade);
  colours.accent_ink = shaded_until(text_contrast, accent, colours.accent_tint, shade);
  return colours;
}

}  // namespace pokeable::desktop
