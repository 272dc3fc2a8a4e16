#include "falling_sand/play/toy_controls.h"

#include <cmath>
#include <limits>
#include <string>

#include "falling_sand/play/icons.h"
#include "falling_sand/play/pace.h"
#include "falling_sand/play/palette.h"
#include "falling_sand/play/world_size.h"

namespace pokeable::falling_sand {
namespace {

using ControlKind::button, ControlKind::choice, ControlKind::slider, ControlKind::toggle;
using ControlPlace::bar, ControlPlace::drawer, ControlPlace::open_bar;

/// As a unit. With none at all, a slider shows a percentage.
constexpr const char* bare_number = " ";

Control shortcut(const char* name, const char* label, const char* key,
                 std::vector<std::string> other_keys = {}) {
  return {.name = name,
          .label = label,
          .key = key,
          .shown = false,
          .other_keys = std::move(other_keys),
          .repeats = true};
}

std::vector<Control> brush_controls() {
  return {eraser_control(),
          {.kind = choice,
           .name = "shape",
           .label = "Shape",
           .key = "d",
           .options = {{"brush", "Brush", icons::freehand},
                       {"line", "Line", icons::line},
                       {"box", "Box", icons::box},
                       {"fill", "Fill", icons::flood}},
           .place = open_bar},
          {.kind = slider,
           .name = "brushSize",
           .label = "Size",
           .max = largest_radius,
           .default_value = 6.0,
           .unit = bare_number,
           .step = 1.0,
           .alias = "brushRadius",
           .place = bar,
           .is_stored = true},
          shortcut("smallerBrush", "Smaller brush", "["),
          shortcut("largerBrush", "Larger brush", "]")};
}

std::vector<Control> world_controls() {
  return {{.kind = slider,
           .name = "seed",
           .label = "Seed",
           .max = std::numeric_limits<std::uint32_t>::max(),
           .default_value = default_seed,
           .section = "World",
           .step = 1.0,
           .style = ControlStyle::typed,
           .place = open_bar},
          {.kind = button, .name = "generate", .label = "Generate", .key = "g", .place = open_bar},
          {.kind = button, .name = "random", .label = "Random", .key = "r", .place = open_bar},
          {.kind = button, .name = "clear", .label = "Clear", .key = "c", .place = open_bar}};
}

std::vector<Control> time_controls() {
  return {{.kind = button,
           .name = "undo",
           .label = "Undo",
           .key = "Ctrl+z",
           .section = "Time and view",
           .icon = icons::undo,
           .place = bar,
           .repeats = true},
          {.kind = button,
           .name = "redo",
           .label = "Redo",
           .key = "Ctrl+Shift+z",
           .icon = icons::redo,
           .other_keys = {"Ctrl+y"},
           .place = bar,
           .repeats = true},
          {.kind = toggle,
           .name = "heatView",
           .label = "Heat view",
           .key = "h",
           .icon = icons::heat,
           .place = open_bar},
          {.kind = button,
           .name = "resetView",
           .label = "Whole world",
           .key = "v",
           .icon = icons::whole,
           .place = open_bar},
          {.kind = button,
           .name = "step",
           .label = "Step",
           .key = "s",
           .icon = icons::step,
           .other_keys = {"."},
           .place = open_bar,
           .repeats = true},
          {.kind = toggle, .name = "paused", .label = "Pause", .key = " ", .place = bar},
          shortcut("zoomIn", "Zoom in", "+", {"="}),
          shortcut("zoomOut", "Zoom out", "-")};
}

std::vector<Control> look_controls() {
  return {{.kind = choice,
           .name = "style",
           .label = "Style",
           .section = "World & look",
           .options = {{"blocky", "Blocky"},
                       {"fuzzy", "Fuzzy"},
                       {.name = "blobby", .label = "Blobby", .alias = "bloby"}},
           .place = drawer,
           .is_stored = true},
          {.kind = toggle,
           .name = "grainNoise",
           .label = "Grain noise",
           .default_value = 1.0,
           .place = drawer,
           .is_stored = true},
          {.kind = choice,
           .name = "worldSize",
           .label = "World size",
           .default_value = static_cast<double>(WorldSize::medium),
           .options = {{"small", "Small"}, {"medium", "Medium"}, {"large", "Large"}, {"huge", "2048×1024"}},
           .place = drawer},
          {.kind = button, .name = "reshape", .label = "New world to fit the window", .place = drawer},
          {.kind = button, .name = "removePlugins", .label = "Remove plugins", .shown = false}};
}

bool counts_cells(const SettingInfo& info) {
  return info.step >= 1.0f;
}

/// A rate has none, and shows as a percentage.
const char* unit_of(const SettingInfo& info) {
  if (counts_cells(info)) return bare_number;
  return info.max > 1.0f ? "×" : "";
}

Control setting_control(const SettingInfo& info) {
  return {.kind = info.is_switch() ? toggle : slider,
          .name = std::string(info.name),
          .label = std::string(info.label),
          .min = control_value_of(info.min),
          .max = control_value_of(info.max),
          .default_value = control_value_of(info.read(Settings{})),
          .section = std::string(info.group),
          .note = counts_cells(info) ? "cells" : "",
          .unit = unit_of(info),
          .step = control_value_of(info.step),
          .place = drawer,
          .is_stored = true};
}

/// The speed heads the first group.
std::vector<Control> setting_controls() {
  std::vector<Control> controls{{.kind = slider,
                                 .name = "speed",
                                 .label = "Speed",
                                 .max = top_speed,
                                 .default_value = 1.0,
                                 .section = std::string(setting_infos().front().group),
                                 .unit = "×",
                                 .step = 0.25,
                                 .place = drawer,
                                 .is_stored = true}};
  for (const SettingInfo& info : setting_infos()) {
    controls.push_back(setting_control(info));
  }
  controls.push_back({.kind = button,
                      .name = "resetSettings",
                      .label = "Reset to Defaults",
                      .section = "Reset",
                      .place = drawer});
  return controls;
}

}  // namespace

// The palette is last, so that a material can never hide a setting of the same name.
std::vector<Control> toy_controls(const Materials& materials) {
  std::vector<Control> controls;
  for (const std::vector<Control>& part :
       {brush_controls(), world_controls(), time_controls(), look_controls(), setting_controls(),
        palette_controls(materials)}) {
    controls.insert(controls.end(), part.begin(), part.end());
  }
  return controls;
}

Brush brush_of(const Controls& controls, const Materials& materials) {
  return {.tool = tool_of(*controls.tool(), materials),
          .shape = static_cast<Shape>(controls.chosen("shape")),
          .radius = static_cast<int>(std::lround(controls.value("brushSize")))};
}

Settings settings_of(const Controls& controls) {
  Settings settings;
  for (const SettingInfo& info : setting_infos()) {
    info.write(settings, static_cast<float>(controls.value(info.name)));
  }
  return settings;
}

double control_value_of(float setting) {
  constexpr double places = 1e5;
  const double as_written = std::round(setting * places) / places;
  return static_cast<float>(as_written) == setting ? as_written : setting;
}

Heading toy_heading() {
  return {.eyebrow = "Pokeable · Specimen 021",
          .title = {"Falling", "Sand."},
          .captions = {"Pour it.", "Grow it.", "Burn it down."},
          .card_title = "Elements"};
}

Explainer toy_explainer() {
  return {.title = "How to play",
          .lines = {"Drag to paint, and hold still to pour. A right drag erases.",
                    "The wheel, or [ and ], sizes the brush. D changes its shape.",
                    "Pinch, or turn the wheel with Ctrl, to zoom. Two fingers or a middle drag pan.",
                    "Clouds rain, rain wets the soil, seeds sprout in it, and trees burn.",
                    "Every cell falls, flows, warms and reacts by looking at its neighbours.",
                    "Drop in a saved world, a picture, or a Rhai script that adds a material.",
                    "Anything can be undone, even a meteor."}};
}

}  // namespace pokeable::falling_sand
