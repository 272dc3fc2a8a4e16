#include "falling_sand/sim/events/gamma_ray.h"

#include "falling_sand/sim/events/debris.h"
#include "falling_sand/sim/materials/ids.h"

namespace pokeable::falling_sand {
namespace {

constexpr int beam_celsius = 1600;
/// It would burn through a world of solid stone in this many ticks.
constexpr int boring_ticks = 64;
constexpr int narrowest = 2;
constexpr int widest = 24;

bool is_mineral(const Scene& scene, Point place) {
  return scene.material_at(place).category == Category::earth && scene.material_at(place).fuel == 0 &&
         scene.material_at(place).thermal.celsius >= air_celsius;
}

/// Returns whether there was anything in the row to burn.
bool burn_row(Scene& scene, const GammaRay& ray, int y, Random& random) {
  bool has_burnt = false;
  for (int x = ray.x - ray.radius; x <= ray.x + ray.radius; ++x) {
    const Point place(x, y);
    if (!scene.grid.holds(place) || scene.id_at(place) == air) continue;
    scene.warm(place, beam_celsius);
    if (scene[place].is_open() && !scene.material_at(place).moves.hovers) continue;
    if (scene.material_at(place).is_explosive && ray.depth <= y) continue;
    has_burnt |= !scene[place].is_open();
    if (is_mineral(scene, place) && random.chance(0.04f)) {
      scene.put(place, id::lava, random);
      throw_cell(scene, place, glm::vec2(1.2f, 1.5f) * scatter(random) - glm::vec2(0.0f, 5.5f));
      continue;
    }
    const MaterialId vapour = scene.material_at(place).habitat == Habitat::water ? id::steam : id::fire;
    scene.put(place, random.chance(0.5f) ? vapour : air, random);
  }
  for (const int way : {-1, 1}) {
    const Point rim(ray.x + way * (ray.radius + 1), y);
    if (scene[rim].is_open()) continue;
    scene.warm(rim, beam_celsius);
    if (is_mineral(scene, rim) && random.chance(0.012f)) scene.put(rim, id::lava, random);
  }
  return has_burnt;
}

bool burn(Scene& scene, GammaRay& ray, Random& random) {
  const int height = scene.grid.size.y;
  int rows_left = height / boring_ticks + 1;
  int y = 0;
  for (; y < height && rows_left > 0; ++y) {
    if (burn_row(scene, ray, y, random) && y >= ray.depth) --rows_left;
  }
  ray.depth = y;
  scene.state.creatures.update_each([&](const Creature& creature) {
    const Point place = cell_of(creature.position);
    return std::abs(place.x - ray.x) > ray.radius || place.y > ray.depth;
  });
  return ++ray.age < gamma_ray_ticks;
}

}  // namespace

void call_gamma_ray(Scene& scene, int x, int radius) {
  scene.state.gamma_rays.add(
      {std::clamp(x, 0, scene.grid.size.x - 1), std::clamp(radius, narrowest, widest)});
}

void burn_gamma_rays(Scene& scene) {
  Random random = scene.dice.stream(Purpose::sparse_work, {2, 0});
  scene.state.gamma_rays.update_each([&](GammaRay& ray) { return burn(scene, ray, random); });
}

}  // namespace pokeable::falling_sand
