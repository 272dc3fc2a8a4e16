#include "jelly/play/jelly_controls.h"

#include "jelly/play/jelly_icons.h"

namespace pokeable::jelly {
namespace {

Control tool(const char* name, const char* label, const char* key, const Icon& icon, const char* hint) {
  return {.kind = ControlKind::tool,
          .name = name,
          .label = label,
          .key = key,
          .hint = hint,
          .section = "Tools",
          .icon = icon};
}

Control slider(const char* name, const char* label, double default_value, const char* section = "") {
  return {.kind = ControlKind::slider,
          .name = name,
          .label = label,
          .default_value = default_value,
          .section = section};
}

}  // namespace

std::vector<Control> jelly_controls() {
  using ControlKind::button, ControlKind::toggle;
  constexpr Material defaults;
  Control stretch =
      tool("stretch", "Stretch", "2", icons::stretch, "Grab and pull. Pull too far and it rips.");
  stretch.default_value = 1.0;
  return {
      tool("poke", "Poke", "1", icons::poke, "Tap to poke. Hold to squish."),
      stretch,

      slider("softness", "Softness", defaults.softness, "Feel"),
      slider("tearStrength", "Tear strength", defaults.tear_strength),
      slider("wobble", "Wobble", defaults.wobble),
      slider("gravity", "Gravity", defaults.gravity),

      {.kind = toggle, .name = "slowMotion", .label = "Slow motion", .section = "View", .note = "¼ speed"},
      {.kind = toggle, .name = "cinema", .label = "Cinema", .key = "c"},
      {.kind = button, .name = "reset", .label = "Reset", .key = "r"},
      {.kind = toggle, .name = "paused", .label = "Pause", .key = " "},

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
                    "Cells that are no longer joined to the rest become a piece of their own."}};
}

}  // namespace pokeable::jelly
