#include "kinetic_sand/play/sand_controls.h"

#include "kinetic_sand/play/sand_icons.h"
#include "kinetic_sand/sim/material.h"

namespace pokeable::kinetic_sand {

std::vector<Control> sand_controls() {
  using ControlKind::button, ControlKind::choice, ControlKind::slider, ControlKind::toggle;
  return {
      tool_control("knife", "Knife", "1", icons::knife, "Drag to slice. Slow is clean, fast is crumbly."),
      tool_control("hand", "Hand", "2", icons::hand, "Tap to poke, hold to squish, drag to lift a chunk."),
      tool_control("mold", "Mold", "3", icons::mold, "Tap to turn out a shape. Hold to press one in."),
      tool_control("rake", "Rake", "4", icons::rake, "Drag to draw grooves. Try a spiral."),
      tool_control("roller", "Roller", "5", icons::roller, "Drag to roll it smooth again."),
      {.kind = choice,
       .name = "mold",
       .label = "Mold shape",
       .key = "f",
       .options = {{"star", "Star", icons::star},
                   {"heart", "Heart", icons::heart},
                   {"cube", "Cube", icons::cube},
                   {"castle", "Castle", icons::castle}},
       .shown_with_tool = "mold"},

      {.kind = slider,
       .name = "cohesion",
       .label = "Cohesion",
       .default_value = Material{}.cohesion,
       .section = "Feel",
       .note = "dry to wet"},
      {.kind = slider,
       .name = "slumpSpeed",
       .label = "Slump speed",
       .min = 0.25,
       .max = 3.0,
       .default_value = Material{}.slump_speed,
       .unit = "×",
       .step = 0.05},
      {.kind = slider, .name = "sound", .label = "Sound", .default_value = 0.7},
      {.kind = button, .name = "newBlock", .label = "New block", .key = "n"},
      {.kind = button, .name = "smoothTray", .label = "Smooth tray", .key = "s"},

      {.kind = toggle, .name = "slowMotion", .label = "Slow motion", .section = "View", .note = "¼ speed"},
      {.kind = toggle, .name = "showLayers", .label = "Show layers", .key = "l", .default_value = 1.0},
      {.kind = toggle, .name = "cinema", .label = "Cinema", .key = "c"},
      {.kind = toggle, .name = "paused", .label = "Pause", .key = " "},

      {.kind = toggle, .name = "muted", .label = "Mute", .key = "m"},
      {.kind = button, .name = "reset", .label = "Reset", .key = "r", .shown = false},
      {.kind = button, .name = "resetView", .label = "Reset view", .key = "0", .shown = false},
  };
}

Heading sand_heading() {
  return {.eyebrow = "Pokeable · Specimen 007",
          .title = {"Kinetic", "Sand."},
          .captions = {"Slice it.", "Squish it.", "It never sticks to you."},
          .card_title = "Sand tray"};
}

Explainer sand_explainer() {
  return {.title = "How it works",
          .lines = {"The sand is a grid of sticky cells, each with its own colours.",
                    "A cut weakens the bonds near its face.",
                    "When support fails, a crack opens and the slab breaks into clumps.",
                    "Clumps rejoin the sand when they land.", "Every sound is synthesised live."}};
}

}  // namespace pokeable::kinetic_sand
