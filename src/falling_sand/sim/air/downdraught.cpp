#include "falling_sand/sim/air/downdraught.h"

namespace pokeable::falling_sand {
namespace {

/// No gas sinks in a weaker gust, in 256ths of a cell a tick.
constexpr int weakest_gust = fine_cell / 2;

/// The gas goes down through air, by as much as the gust outdoes its own rise.
void sink(Scene& scene, Point place, int gust) {
  const Movement& moves = scene.material_at(place).moves;
  const float speed = static_cast<float>(gust) / fine_cell * moves.windage - moves.rise;
  // All that hovers shares one roll, and so keeps its shape.
  const float roll = to_unit(scene.dice.bits(Purpose::blowing_down, moves.hovers ? Point(0) : place));
  Point target = place;
  for (int left = static_cast<int>(speed + roll); left > 0 && scene.id_at(target + scene.down) == air;
       --left) {
    target += scene.down;
  }
  if (target != place) scene.swap(place, target);
}

/// Of `count` rows, the one that is this many from the floor.
int row_from_floor(const Scene& scene, int number, int count) {
  return scene.down.y > 0 ? count - 1 - number : number;
}

void sink_patch(Scene& scene, Point patch, int gust) {
  const Point corner = patch * Wind::patch_size;
  for (int row = 0; row < Wind::patch_size; ++row) {
    for (int x = 0; x < Wind::patch_size; ++x) {
      const Point place = corner + Point(x, row_from_floor(scene, row, Wind::patch_size));
      if (scene.id_at(place) == air) continue;
      if (scene[place].phase() == Phase::gas && scene[place].is_lively()) sink(scene, place, gust);
    }
  }
}

}  // namespace

// From the floor up, so that no cell is met twice.
void blow_gases_down(Scene& scene) {
  const Wind& wind = scene.state.wind;
  if (wind.is_calm() || scene.settings.strict_step) return;
  for (int row = 0; row < wind.patches().y; ++row) {
    for (int x = 0; x < wind.patches().x; ++x) {
      const Point patch(x, row_from_floor(scene, row, wind.patches().y));
      const int gust = wind.gust_in(patch).y * scene.down.y;
      if (gust >= weakest_gust) sink_patch(scene, patch, gust);
    }
  }
}

}  // namespace pokeable::falling_sand
