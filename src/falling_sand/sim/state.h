// All that a world is at one moment. A copy is an independent snapshot, and running on from it gives the same
// future. It holds integers only.
#pragma once

#include <cstdint>
#include <glm/ext/vector_int2_sized.hpp>

#include "engine/core/bounded_list.h"
#include "falling_sand/sim/air/wind.h"
#include "falling_sand/sim/grid/grid.h"

namespace pokeable::falling_sand {

/// What is not on the grid has its place, and its speed for a tick, in 256ths of a cell.
using Fine = glm::ivec2;
inline constexpr int fine_shift = 8;
inline constexpr int fine_cell = 1 << fine_shift;

inline Point cell_of(Fine position) {
  return position >> fine_shift;
}
inline Fine middle_of(Point cell) {
  return cell * fine_cell + fine_cell / 2;
}

/// A cell in flight.
struct Debris {
  Fine position;
  Fine velocity;
  Cell cell;
};

enum class Species : std::uint8_t { ant, bird, fish };

struct Creature {
  Species species = Species::ant;
  /// Never changes, and sets it apart in looks and habits.
  std::uint32_t nature = 0;
  Fine position{0};
  Fine velocity{0};
  /// -1 or 1.
  int facing = 1;
  /// For how many ticks it has been out of its element.
  int distress = 0;
};

/// A tree that is still growing.
struct Sapling {
  Point foot;
  std::uint32_t nature = 0;
  int height = 0;
  int age = 0;
};

struct Tsunami {
  /// Where its foot is.
  Point front;
  int heading = 1;
  int height = 0;
  int age = 0;
  /// The water that it has raised and not taken up again.
  int loan = 0;
};

struct GammaRay {
  int x = 0;
  int radius = 0;
  /// How far down it has burnt.
  int depth = 0;
  int age = 0;
};
inline constexpr int gamma_ray_ticks = 90;

/// A blast that has just gone off, for the view.
struct Flash {
  Point centre;
  int radius = 0;
  int age = 0;
};
inline constexpr int flash_ticks = 40;

/// When a list is full, what would have joined it stays as it was: a cell is not thrown, a seed does not
/// sprout.
struct State {
  State(Point size, std::uint32_t world_seed) : grid(size), wind(size), seed(world_seed) {}

  Grid grid;
  Wind wind;
  std::uint32_t seed;
  std::uint32_t tick = 0;
  /// Counts the edits, so that two in one tick draw different dice.
  std::uint32_t edits = 0;
  /// How many cells of the world the scripts had passed when their budget last ran out. Less than its area.
  int script_progress = 0;

  /// Oldest first, which is the order in which they move and land.
  BoundedList<Debris, 32768> debris;
  BoundedList<Creature, 512> creatures;
  BoundedList<Sapling, 64> saplings;
  BoundedList<Tsunami, 4> tsunamis;
  BoundedList<GammaRay, 8> gamma_rays;
  BoundedList<Flash, 8> flashes;
};

std::uint64_t hash_of(const State& state);

}  // namespace pokeable::falling_sand
