#include "jelly/play/jelly_controls.h"

#include "jelly/play/jelly_icons.h"
#include "jelly/play/jelly_theme.h"

namespace pokeable::jelly {
namespace {

Control slider(const char* name, const char* label, double default_value, const char* section = "") {
  return {.kind = ControlKind::slider,
          .name = name,
          .label = label,
          .default_value = default_value,
          .section = section};
}

ChoiceOption preset(const char* name, const char* label, Flavour flavour) {
  return {.name = name, .label = label, .swatch = swatch_of(flavour)};
}

Control colour_choice() {
  return {.kind = ControlKind::choice,
          .name = "colour",
          .label = "Colour",
          .default_value = static_cast<double>(Flavour::strawberry),
          .section = "Colour",
          .options = {{"clear", "Clear"},
                      {"tint", "Tint"},
                      {"layers", "Layers"},
                      {"swirl", "Swirl"},
                      {"twoTone", "Two-tone"},
                      preset("strawberry", "Strawberry", Flavour::strawberry),
                      preset("lime", "Lime", Flavour::lime),
                      preset("blueRaspberry", "Blue raspberry", Flavour::blue_raspberry),
                      preset("grape", "Grape", Flavour::grape),
                      preset("orange", "Orange", Flavour::orange),
                      preset("cola", "Cola", Flavour::cola)},
          .alias = "color",
          .style = ControlStyle::pills};
}

Control tint_picker() {
  return {.kind = ControlKind::slider,
          .name = "hue",
          .label = "Hue",
          .max = 360.0,
          .default_value = 320.0,
          .unit = "°",
          .step = 1.0,
          .style = ControlStyle::hue,
          .hues = {{"Coral", 12.0},
                   {"Amber", 40.0},
                   {"Lemon", 58.0},
                   {"Mint", 145.0},
                   {"Aqua", 182.0},
                   {"Sapphire", 222.0},
                   {"Violet", 268.0},
                   {"Pink", 320.0}},
          .shown_with_option = {"colour", "tint"}};
}

}  // namespace

std::vector<Control> jelly_controls(CubeSize first_size) {
  using ControlKind::button, ControlKind::choice, ControlKind::toggle;
  constexpr Material defaults;
  Control stretch =
      tool_control("stretch", "Stretch", "2", icons::stretch, "Grab and pull. Pull too far and it rips.");
  stretch.default_value = 1.0;
  return {
      tool_control("poke", "Poke", "1", icons::poke, "Tap to poke. Hold to squish."),
      stretch,
      tool_control("knife", "Knife", "3", icons::knife, "Drag a line across the jelly to slice it."),
      tool_control("fling", "Fling", "4", icons::fling, "Grab a piece and throw it."),
      tool_control("smoosh", "Smoosh", "5", icons::smoosh, "Drop a piece onto another to merge them."),

      slider("softness", "Softness", defaults.softness, "Feel"),
      slider("tearStrength", "Tear strength", defaults.tear_strength),
      slider("wobble", "Wobble", defaults.wobble),
      slider("gravity", "Gravity", defaults.gravity),
      slider("sound", "Sound", 0.7),
      {.kind = choice,
       .name = "size",
       .label = "Cube size",
       .default_value = static_cast<double>(first_size),
       .section = "Cube size",
       .options = {{"small", "Small"}, {"medium", "Medium"}, {"large", "Large"}}},

      colour_choice(),
      tint_picker(),
      {.kind = toggle, .name = "glow", .label = "Glow mode", .key = "g"},
      {.kind = toggle, .name = "fruitBits", .label = "Fruit bits", .key = "f"},

      {.kind = toggle, .name = "slowMotion", .label = "Slow motion", .section = "View", .note = "¼ speed"},
      {.kind = toggle, .name = "xray", .label = "X-ray", .key = "x"},
      {.kind = toggle, .name = "cinema", .label = "Cinema", .key = "c"},
      {.kind = button, .name = "reset", .label = "Reset", .key = "r"},
      {.kind = toggle, .name = "paused", .label = "Pause", .key = " "},

      {.kind = toggle, .name = "muted", .label = "Mute", .key = "m"},
      {.kind = button, .name = "resetView", .label = "Reset view", .key = "0", .shown = false},
  };
}

Tool tool_of(const Controls& controls) {
  return static_cast<Tool>(controls.tool() - controls.all().data());
}

Material material_of(const Controls& controls) {
  const auto slider = [&](const char* name) { return static_cast<float>(controls.value(name)); };
  return {slider("softness"), slider("tearStrength"), slider("wobble"), slider("gravity")};
}

CubeSize size_of(const Controls& controls) {
  return static_cast<CubeSize>(controls.chosen("size"));
}

Palette palette_of(const Controls& controls) {
  return palette_of(static_cast<Flavour>(controls.chosen("colour")),
                    static_cast<float>(controls.value("hue")), controls.is_on("glow"));
}

Heading jelly_heading() {
  return {.eyebrow = "Pokeable · Specimen 014",
          .title = {"Tearable", "Jelly."},
          .captions = {"Pull it.", "Rip it.", "Put it back."},
          .card_title = "Jelly"};
}

Explainer jelly_explainer() {
  return {.title = "How it tears",
          .lines = {"Inside is a lattice of small cells, joined by bonds.",
                    "A bond that is stretched too far breaks, and weakens the next.",
                    "The knife breaks every bond that crosses its plane.",
                    "Cells that are no longer joined to the rest become a piece of their own.",
                    "Smooshing forms new bonds where two pieces press together.",
                    "Every sound is synthesised live."}};
}

}  // namespace pokeable::jelly
