#include "falling_sand/play/palette.h"

#include <algorithm>
#include <array>
#include <string>

#include "falling_sand/play/icons.h"
#include "falling_sand/sim/materials/ids.h"

namespace pokeable::falling_sand {
namespace {

struct Shelf {
  Category category;
  const char* title;
};

constexpr auto shelves = std::to_array<Shelf>({{Category::plugin, "Plugins"},
                                               {Category::earth, "Earth"},
                                               {Category::liquid, "Liquids"},
                                               {Category::life, "Life"},
                                               {Category::air, "Air"},
                                               {Category::energy, "Energy"}});

struct MaterialNote {
  MaterialId material;
  const char* key;
  const char* hint;
};

/// A material needs no entry here to be in the palette.
constexpr auto material_notes = std::to_array<MaterialNote>({
    {id::sand, "1", "Drag to paint. Hold to pour."},
    {id::stone, "2", "Stays where you put it."},
    {id::water, "3", "Finds its level. Boils on lava."},
    {id::lava, "4", "Try it in the lake."},
    {id::oil, "5", "Floats on water, and burns there."},
    {id::fire, "6", "Touch it to a tree."},
    {id::soil, "7", "Firm ground. Rain soaks in."},
    {id::wood, "8", "Builds well. Burns slowly."},
    {id::leaves, "9", "Quick to catch."},
    {id::cloud, "", "Drifts on the wind, and rains."},
    {id::wet_soil, "", "Seeds sprout in it."},
    {id::seeds, "", "Scatter them on wet soil."},
    {id::algae, "", "Spreads in shallow water. Fish eat it."},
    {id::dirt, "", "Loose earth. Grass takes to it."},
    {id::rock, "", "Sinks, and holds back a blast."},
    {id::ice, "", "Slowly freezes the water that it touches."},
    {id::acid, "", "Eats through almost anything."},
    {id::plant, "", "Drinks, climbs and turns to wood."},
    {id::grass, "", "Creeps over dirt and sand."},
    {id::steam, "", "Rises, and may come back as water."},
    {id::smoke, "", "Shows which way the wind blows."},
    {id::tnt, "", "Lay it thick. Then add fire."},
});

struct Power {
  const char* section;
  const char* name;
  const char* key;
  Icon icon;
  const char* hint;
  Tool tool;
};

constexpr Tool creature(Species species) {
  return {.action = Action::creature, .species = species};
}

constexpr auto powers = std::to_array<Power>({
    {"Forces", "Wind", "w", icons::wind, "Sweep to blow a gust.", {Action::blow}},
    {"Forces", "Meteor", "m", icons::meteor, "Pick a spot. Stand back.", {Action::meteor}},
    {"Forces", "Tsunami", "t", icons::tsunami, "Pick a side, and a height.", {Action::tsunami}},
    {"Forces",
     "Gamma ray",
     "x",
     icons::gamma_ray,
     "A beam from the sky, as wide as the brush.",
     {Action::gamma_ray}},
    {"Creatures", "Ant", "a", icons::ant, "Drop one on dry land.", creature(Species::ant)},
    {"Creatures", "Bird", "b", icons::bird, "Let one loose in the sky.", creature(Species::bird)},
    {"Creatures", "Fish", "f", icons::fish, "Drop one in the water.", creature(Species::fish)},
});

Control material_control(MaterialId id, const Material& material, const char* section) {
  const auto note = std::ranges::find(material_notes, id, &MaterialNote::material);
  const bool has_note = note != material_notes.end();
  return {.kind = ControlKind::tool,
          .name = material.name,
          .label = material.name,
          .key = has_note ? note->key : "",
          .hint = has_note ? note->hint : "Drag to paint.",
          .default_value = id == id::sand ? 1.0 : 0.0,
          .section = section,
          .swatch = material.looks.colour};
}

}  // namespace

std::vector<Control> palette_controls(const Materials& materials) {
  std::vector<Control> controls;
  for (const auto& [category, title] : shelves) {
    for (std::size_t index = 0; index < materials.all().size(); ++index) {
      const auto id = static_cast<MaterialId>(index);
      if (materials[id].category == category) controls.push_back(material_control(id, materials[id], title));
    }
  }
  for (const Power& power : powers) {
    controls.push_back(tool_control(power.name, power.name, power.key, power.icon, power.hint));
    controls.back().section = power.section;
  }
  return controls;
}

Control eraser_control() {
  Control eraser = tool_control("Eraser", "Eraser", "0", icons::eraser, "Rubs out anything, creatures too.");
  eraser.section = "Brush";
  eraser.alias = "Empty";
  eraser.other_keys = {"Backspace"};
  eraser.place = ControlPlace::bar;
  return eraser;
}

Tool tool_of(const Control& control, const Materials& materials) {
  if (control.swatch) return {.material = materials.find(control.name).value_or(air)};
  const auto power = std::ranges::find(powers, control.name, &Power::name);
  return power != powers.end() ? power->tool : Tool{};
}

}  // namespace pokeable::falling_sand
