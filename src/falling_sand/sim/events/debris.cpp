#include "falling_sand/sim/events/debris.h"

#include "engine/core/maths.h"

namespace pokeable::falling_sand {
namespace {

/// In cells a tick, each tick.
constexpr float gravity_cells = 0.16f;
/// The share of its speed through the air that debris loses in a tick, at the highest drag.
constexpr float full_drag = 0.05f;
constexpr float fastest_cells = 14.0f;
/// The share of its speed that it keeps when it bounces, and the least speed at which it does.
constexpr float bounce = 0.3f;
constexpr int least_bounce_speed = 3 * fine_cell;
/// Debris that rises faster than this tears through foliage.
constexpr int tearing_speed = 3 * fine_cell;
/// Without gravity, it stops where it is once it is slower than this.
constexpr int drifting_speed = fine_cell / 3;
/// How far buried debris climbs in a tick.
constexpr int climb_cells = 8;

Fine to_fine(glm::vec2 cells) {
  return Fine(limit_length(cells, fastest_cells) * static_cast<float>(fine_cell));
}

/// Moves it by its velocity. Returns the direction in which it was blocked, or zero.
Point advance(const Scene& scene, Debris& debris) {
  const int steps = std::max(std::abs(debris.velocity.x), std::abs(debris.velocity.y)) / fine_cell + 1;
  const Fine stride = debris.velocity / steps;
  for (int step = 0; step < steps; ++step) {
    for (const int axis : {0, 1}) {
      Fine next = debris.position;
      next[axis] += stride[axis];
      if (!scene[cell_of(next)].is_open()) return cell_of(next) - cell_of(debris.position);
      debris.position = next;
    }
  }
  return Point(0);
}

/// Something has filled its place. It works upwards through what is loose, and through a solid only if it is
/// inside it.
void dig_out(const Scene& scene, Debris& debris, Random& random) {
  Point place = cell_of(debris.position);
  for (int step = 0; step < climb_cells && !scene[place].is_open(); ++step) {
    const auto is_passable = [&](Point next) {
      return scene.grid.holds(next) &&
             (scene[next].is_open() || scene[next].falls() || scene.id_at(next) == scene.id_at(place));
    };
    const Point aside = place + sides[random.below(sides.size())];
    if (is_passable(place - scene.down)) {
      place -= scene.down;
    } else if (is_passable(aside)) {
      place = aside;
    }
  }
  debris.position = middle_of(place);
  debris.velocity = Fine(0);
}

/// Returns whether there was any, which now flies on ahead of the debris.
bool tear_foliage(Scene& scene, Point place, const Debris& debris) {
  const Material& material = scene.material_at(place);
  if (material.habitat != Habitat::undergrowth || !material.yields_to_blasts) return false;
  return throw_cell(scene, place, glm::vec2(debris.velocity) * (0.9f / fine_cell));
}

bool fly_missile(Scene& scene, Debris& debris, Random& random) {
  const Material& material = scene.materials[debris.cell.material];
  const bool flies_on = scene[cell_of(debris.position)].is_open() && advance(scene, debris) == Point(0);
  const Behaviour behaviour = flies_on ? material.on_flight : material.on_strike;
  if (behaviour != nullptr) behaviour(scene, cell_of(debris.position), random);
  return flies_on;
}

/// Returns whether it is still in flight.
bool fly(Scene& scene, Debris& debris, Random& random) {
  const Material& material = scene.materials[debris.cell.material];
  if (material.on_strike != nullptr) return fly_missile(scene, debris, random);
  if (!scene[cell_of(debris.position)].is_open()) {
    dig_out(scene, debris, random);
    return true;
  }

  const glm::vec2 gust = scene.state.wind.gust(cell_of(debris.position));
  glm::vec2 velocity = debris.velocity;
  velocity += (gust - velocity) * (full_drag * scene.settings.air_drag);
  velocity.y += gravity_cells * fine_cell * scene.settings.gravity;
  debris.velocity = to_fine(velocity / static_cast<float>(fine_cell));

  const Point blocked = advance(scene, debris);
  const Point place = cell_of(debris.position);
  const int speed = std::abs(debris.velocity.x) + std::abs(debris.velocity.y);
  if (debris.velocity.y * scene.down.y < 0 && speed > tearing_speed &&
      tear_foliage(scene, place + blocked, debris))
    return true;
  // A solid must not be left hanging on something that is itself falling.
  const bool is_footing = debris.cell.falls() || scene[place + blocked].speed() == 0;
  const bool lands = scene.has_gravity ? blocked == scene.down && is_footing &&
                                             (speed < least_bounce_speed || random.chance(0.7f))
                                       : speed < drifting_speed;
  if (lands) {
    scene.put(place, debris.cell);
    return false;
  }
  for (const int axis : {0, 1}) {
    if (blocked[axis] != 0)
      debris.velocity[axis] = static_cast<int>(-bounce * static_cast<float>(debris.velocity[axis]));
  }
  return true;
}

}  // namespace

bool throw_cell(Scene& scene, Point place, glm::vec2 velocity) {
  Cell cell = scene[place];
  if (cell.falls()) cell.motion = (cell.motion & ~motion::speed) | 1;
  if (cell.phase() == Phase::liquid) {
    cell.motion =
        (cell.motion & ~motion::rightwards) | motion::lively | (velocity.x > 0.0f ? motion::rightwards : 0);
  }
  if (!scene.state.debris.add({middle_of(place), to_fine(velocity), cell})) return false;
  scene.put(place, Cell{});
  return true;
}

bool shatter(Scene& scene, Point place, glm::vec2 velocity, Random& random) {
  if (scene.state.debris.is_full()) return false;
  const MaterialId fragment = scene.material_at(place).shatters_into;
  if (fragment != same) scene.put(place, fragment, random);
  return throw_cell(scene, place, velocity);
}

void splash(Scene& scene, Point place, Random& random) {
  const Cell cell = scene[place];
  const Cell below = scene[place + scene.down];
  if (below.phase() == Phase::liquid && below.weight < cell.weight) scene.swap(place, place + scene.down);
  const glm::vec2 spread = scatter(random);
  const float vigour =
      static_cast<float>(cell.speed()) * (scene[place].phase() == Phase::liquid ? 0.15f : 0.08f);
  throw_cell(scene, place,
             vigour * glm::vec2(spread.x, static_cast<float>(-scene.down.y) * (1.0f + 0.6f * spread.y)));
}

void fly_debris(Scene& scene) {
  if (scene.state.debris.empty()) return;
  Random random = scene.dice.stream(Purpose::sparse_work, {0, 0});
  scene.state.debris.update_each([&](Debris& debris) { return fly(scene, debris, random); });
}

}  // namespace pokeable::falling_sand
