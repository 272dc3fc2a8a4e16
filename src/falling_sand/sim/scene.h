// A world as the rules see it during one tick or one edit. Its writes wake the tiles that they touch.
#pragma once

#include "falling_sand/sim/grid/dice.h"
#include "falling_sand/sim/grid/flood.h"
#include "falling_sand/sim/grid/tiles.h"
#include "falling_sand/sim/materials/materials.h"
#include "falling_sand/sim/settings.h"
#include "falling_sand/sim/state.h"

namespace pokeable::falling_sand {

class Scene {
 public:
  Scene(State& world, const Materials& all_materials, const Settings& tuning, Tiles& world_tiles,
        Flood& scratch)
      : state(world),
        grid(world.grid),
        materials(all_materials),
        settings(tuning),
        tiles(world_tiles),
        flood(scratch),
        dice(world.seed, world.tick),
        has_gravity(tuning.gravity != 0.0f),
        down(0, tuning.gravity < 0.0f ? -1 : 1),
        breeze(breeze_at(world.tick, tuning.ambient_wind)) {}

  Cell operator[](Point place) const { return grid[place]; }
  MaterialId id_at(Point place) const { return grid.holds(place) ? grid.material[grid.index(place)] : wall; }
  const Material& material_at(Point place) const { return materials[id_at(place)]; }
  bool touches(Point place, MaterialId material) const {
    return std::ranges::any_of(sides, [&](Point side) { return id_at(place + side) == material; });
  }
  /// The place must be within the world.
  Fine wind_at(Point place) const { return state.wind.gust(place) + Fine(breeze, 0); }

  // Outside the world, these do nothing.

  void put(Point place, const Cell& cell) {
    if (!grid.holds(place)) return;
    grid.set(grid.index(place), cell);
    tiles.mark_changed(Tiles::holding(place));
  }
  void put(Point place, MaterialId material, Random& random) {
    put(place, materials.make(material, random.bits()));
  }
  void put(Point place, MaterialId material, int tone) {
    put(place, materials.make(material, 0));
    set_tone(place, tone);
  }
  void set_tone(Point place, int tone) {
    if (!grid.holds(place)) return;
    grid.tone[grid.index(place)] = static_cast<std::uint8_t>(std::clamp(tone, 0, 255));
    tiles.mark_changed(Tiles::holding(place));
  }
  void swap(Point first, Point second) {
    if (!grid.holds(first) || !grid.holds(second)) return;
    const Cell displaced = grid[second];
    put(second, grid[first]);
    put(first, displaced);
  }
  /// Raises the temperature to at least this.
  void warm(Point place, int celsius) {
    if (!grid.holds(place)) return;
    Heat& heat = grid.heat[grid.index(place)];
    heat = std::max(heat, std::min(heat_of(celsius), most_heat));
    tiles.mark_warm(Tiles::holding(place));
  }

  State& state;
  Grid& grid;
  const Materials& materials;
  const Settings& settings;
  Tiles& tiles;
  Flood& flood;
  const Dice dice;
  const bool has_gravity;
  /// One cell along gravity.
  const Point down;
  const int breeze;
};

/// -1 or 1.
inline int either_way(Random& random) {
  return (random.bits() & 1U) != 0 ? 1 : -1;
}

/// A vector with each part drawn from -1 to 1.
inline glm::vec2 scatter(Random& random) {
  return random.signed_vector();
}

}  // namespace pokeable::falling_sand
