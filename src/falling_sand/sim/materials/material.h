// What a material is: data that the step, the reactions, the creatures and the view read. Every field has a
// default, so a definition names only what is special about it. A chance is for one cell in one tick.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/hash.h"
#include "falling_sand/sim/grid/grid.h"

namespace pokeable::falling_sand {

class Scene;

/// Work that no table can describe. It runs on one thread, and sees what was done before it in the tick.
using Behaviour = void (*)(Scene& scene, Point place, Random& random);

/// The part of the palette that a material is in. One with `none` cannot be painted.
enum class Category : std::uint8_t { none, earth, liquid, life, air, energy, plugin };

/// How the view draws it. view/shaders/cells.wgsl has the same list.
enum class Finish : std::uint8_t {
  none,
  grains,
  strata,
  loam,
  rubble,
  bark,
  foliage,
  crystal,
  sticks,
  clear_liquid,
  murky_liquid,
  molten,
  flame,
  vapour,
  streak,
  billows
};

struct Appearance {
  /// sRGB, as 0xRRGGBB.
  std::uint32_t colour = 0;
  /// How far a cell's tone moves its brightness, out of 255.
  int jitter = 0;
  Finish finish = Finish::grains;
  /// Above 0 it shines, and blooms.
  float glow = 0.0f;
  /// The share of the daylight that one cell takes out.
  float shade = 0.06f;
};

struct Movement {
  Phase phase = Phase::still;
  /// A cell displaces a lighter one.
  std::uint8_t density = immovable;
  /// The chance that it takes a turn to slide or flow.
  float flow = 1.0f;
  /// How many cells a liquid runs in a turn.
  int spread = 1;
  /// The chances that it sinks into a lighter liquid, and that it lets a heavier cell sink into it.
  float sink = 0.9f;
  float yield = 0.9f;
  /// Takes the place of `yield` when the heavier cell is a powder.
  std::optional<float> yield_to_grains;
  /// A powder whose grains roll makes heaps of about 34 degrees, and any other of 45.
  bool rolls = false;
  /// The chance that it is thrown up when it lands hard.
  float splash = 0.0f;
  /// A gas's chances to rise, and to wander sideways.
  float rise = 0.0f;
  float turbulence = 0.0f;
  /// A gas that hovers rises only to the height of the clouds, and keeps its shape in a steady wind.
  bool hovers = false;
  /// The share of the wind's speed that it takes on while it is in the air.
  float windage = 0.0f;

  float yield_to(Phase sinker) const {
    return sinker == Phase::powder ? yield_to_grains.value_or(yield) : yield;
  }
};

/// The row to which a hovering cell rises. It differs with the cell's tone, so that clouds have depth.
constexpr int hovering_row(int world_height, int tone) {
  return world_height * (128 + tone) / 1400;
}

struct Thermal {
  /// The share of the difference from each neighbour that it takes on in a tick. It is stable up to 0.2.
  float conductivity = 0.12f;
  /// The temperature that it tends to, and the share of the way that it goes in a tick.
  int celsius = air_celsius;
  float grip = 0.004f;
  /// The share of the heat from below that it carries up.
  float convection = 0.0f;
};

/// A result that leaves a cell as it is.
inline constexpr MaterialId same = wall;

/// What may happen when a cell of this material has one of `with` above, below or beside it.
struct Reaction {
  std::vector<MaterialId> with;
  float chance = 1.0f;
  MaterialId becomes = same;
  MaterialId other_becomes = same;
  /// These run after the change, at this cell and at the other.
  Behaviour then = nullptr;
  Behaviour other_then = nullptr;
};

/// What may happen to a cell by itself, or once it is hot enough.
struct Change {
  std::optional<int> above_celsius;
  float chance = 0.0f;
  MaterialId becomes = same;
  Behaviour then = nullptr;
};

/// What a material is to a creature.
enum class Habitat : std::uint8_t { ground, open, undergrowth, water, weed, mire, deadly };

struct Material {
  std::string name;
  Category category = Category::none;
  Appearance looks;
  Movement moves;
  Thermal thermal;
  Habitat habitat = Habitat::ground;
  /// A new cell's tone is drawn from this range.
  std::uint8_t least_tone = 0;
  std::uint8_t most_tone = 255;
  /// Fire and blasts blacken it, by taking its tone below `least_tone`.
  bool scorches = false;
  /// For fuel: how long a cell of it smoulders, out of 255.
  std::uint8_t fuel = 0;
  /// A blast or a flame heats it rather than throwing or replacing it, and its own changes set it off.
  bool is_explosive = false;
  /// A blast passes through it, and throws it as `shatters_into`. Otherwise it holds the blast back.
  bool yields_to_blasts = true;
  MaterialId shatters_into = same;

  std::vector<Reaction> reactions;
  std::vector<Change> changes;
  /// For a missile, which coasts in a straight line: these run where it passes, and where it strikes.
  Behaviour on_flight = nullptr;
  Behaviour on_strike = nullptr;
};

}  // namespace pokeable::falling_sand
