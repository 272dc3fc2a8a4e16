#include "falling_sand/sim/behaviours/raining.h"

#include "falling_sand/sim/behaviours/growing.h"
#include "falling_sand/sim/materials/ids.h"

namespace pokeable::falling_sand {
namespace {

constexpr int shower_ticks = 3000;
/// How long a shower takes to pass one cell.
constexpr int ticks_per_cell = 4;
/// Between showers, a cloud sheds this share of a shower's rain.
constexpr float drizzle = 0.08f;
/// A drop holds less than a cell of water: the chances that it makes one on dry ground, and on a liquid.
constexpr float puddling = 0.25f;
constexpr float swelling = 0.04f;

}  // namespace

void shed_rain(Scene& scene, Point place, Random& random) {
  const Point below = place + scene.down;
  if (scene.id_at(below) != air) return;
  const int weather = wave(scene.state.tick + place.x * ticks_per_cell, shower_ticks);
  if (random.chance(std::max(static_cast<float>(weather) / 256.0f, drizzle)))
    scene.put(below, id::rain, random);
}

Point below_foliage(const Scene& scene, Point place) {
  do {
    place += scene.down;
  } while (scene.material_at(place).habitat == Habitat::undergrowth);
  return place;
}

void soak_in(Scene& scene, Point place, Random& random) {
  const Cell under = scene[place + scene.down];
  if (under.is_open() || under.material == id::rain) return;
  if (under.material == id::plant && random.chance(puddling)) {
    water_plant(scene, place + scene.down, random);
    scene.put(place, Cell{});
    return;
  }
  const Point ground = scene.settings.strict_step ? place + scene.down : below_foliage(scene, place);
  const MaterialId met = scene.id_at(ground);
  if (met == air) {
    scene.swap(place, ground);
    return;
  }
  if (met == id::soil) scene.put(ground, id::wet_soil, scene[ground].tone);
  const bool soaks = met == id::soil || met == id::wet_soil || under.material == id::leaves ||
                     scene.material_at(ground).fuel > 0;
  const bool gathers = !soaks && random.chance(scene[ground].phase() == Phase::liquid ? swelling : puddling);
  scene.put(place, gathers ? id::water : id::empty, random);
}

}  // namespace pokeable::falling_sand
