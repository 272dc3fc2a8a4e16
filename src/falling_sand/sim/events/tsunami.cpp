#include "falling_sand/sim/events/tsunami.h"

#include "engine/core/maths.h"
#include "engine/core/noise.h"
#include "falling_sand/sim/events/debris.h"
#include "falling_sand/sim/materials/ids.h"

namespace pokeable::falling_sand {
namespace {

/// In cells a tick.
constexpr int speed = 3;
constexpr float rising_ticks = 30.0f;
/// The chance that it strips a cell of foliage that it touches, in a tick.
constexpr float stripping = 0.1f;

// The shape is in heights of the wave: x runs back from its foot, and y up from there.
constexpr glm::vec2 shoulder{0.55f, 0.5f};
constexpr glm::vec2 barrel{0.27f, 0.42f};
constexpr float barrel_radius = 0.33f;
constexpr glm::vec2 lip_tip{0.1f, 0.68f};
constexpr float whole_length = 2.3f;
/// At the crest. There is none below the barrel.
constexpr float foam_depth = 0.2f;

/// About how far a point is inside the wave: a round shoulder with a long tail, and a barrel cut out of its
/// face.
float depth_in_wave(glm::vec2 point) {
  float depth = smooth_ramp(whole_length, shoulder.x, point.x) - point.y;
  if (point.x < shoulder.x && point.y > shoulder.y) {
    depth = 1.0f - shoulder.y - glm::distance(point, shoulder);
  } else if (point.x < barrel.x) {
    depth = point.x / barrel.x * (barrel.y - barrel_radius) - point.y;
  }
  return std::min(depth, glm::distance(point, barrel) - barrel_radius);
}

/// Anything solid does, but for what is light enough to burn.
bool holds_back_water(const Scene& scene, Point place) {
  const Material& material = scene.material_at(place);
  return material.habitat == Habitat::ground && material.fuel == 0;
}

/// The first row from `top` that holds water back.
int bed_at(const Scene& scene, int x, int top) {
  while (!holds_back_water(scene, {x, top})) {
    ++top;
  }
  return top;
}

void raise(Scene& scene, Tsunami& wave, Point place, Random& random) {
  scene.put(place, id::water, random);
  wave.loan = std::min(wave.loan + 1, most_tsunami_loan);
}

void churn(Scene& scene, Point place) {
  Cell water = scene[place];
  water.motion |= motion::lively;
  scene.put(place, water);
}

/// Makes a column of the world match the wave's shape, down to whatever shelters the rest of it.
void shape_column(Scene& scene, Tsunami& wave, int behind, float height, Random& random) {
  const int top = std::max(wave.front.y - round_to_int(1.15f * height), 0);
  for (Point place(wave.front.x - wave.heading * behind, top); !holds_back_water(scene, place); ++place.y) {
    const glm::vec2 point = glm::vec2(behind, wave.front.y - place.y) / height;
    float depth = depth_in_wave(point);
    if (std::abs(depth) < 0.04f)
      depth += 0.035f * noise({14.0f * point, 0.2f * static_cast<float>(wave.age)}, 0);
    if (depth < 0.0f) {
      if (scene.id_at(place) != id::water || wave.loan == 0) continue;
      scene.put(place, Cell{});
      --wave.loan;
    } else if (point.x < 2.0f * shoulder.x) {
      const bool is_stripped = scene.material_at(place).habitat == Habitat::undergrowth &&
                               scene.touches(place, id::water) && random.chance(stripping);
      if (scene[place].is_open() || is_stripped) raise(scene, wave, place, random);
      if (depth < foam_depth * smooth_ramp(barrel.y, 1.0f, point.y) && scene.id_at(place) == id::water)
        churn(scene, place);
    }
  }
}

/// Spray falls from the lip, and blows back off the crest.
void throw_spray(Scene& scene, Tsunami& wave, float height, Random& random) {
  const glm::vec2 to_world = glm::vec2(-wave.heading, -1) * height;
  const float ahead = static_cast<float>(wave.heading);
  for (int drop = 0; drop < round_to_int(height); ++drop) {
    const glm::vec2 spread = scatter(random);
    const float along = cube(random.unit());
    const glm::vec2 point =
        shoulder + 0.53f * glm::normalize(glm::mix(lip_tip - shoulder, {0.1f, 0.5f}, along));
    const Point place = wave.front + Point((point + 0.04f * spread) * to_world);
    if (scene.id_at(place) != air) continue;
    raise(scene, wave, place, random);
    throw_cell(
        scene, place,
        glm::mix(glm::vec2(ahead * (speed + 2.4f), 1.2f), {ahead * speed, -1.2f}, along) + 0.6f * spread);
  }
}

/// Returns whether it rolls on.
bool roll(Scene& scene, Tsunami& wave, Random& random) {
  const Point size = scene.grid.size;
  wave.front.x += wave.heading * speed;
  const float risen = 0.3f + 0.7f * smooth_ramp(0.0f, rising_ticks, static_cast<float>(++wave.age));
  const float height = std::max(risen * static_cast<float>(wave.height), 1.0f);
  const int crest_x = wave.front.x - wave.heading * round_to_int(shoulder.x * height);
  if (wave.heading > 0 ? crest_x >= size.x : crest_x < 0) return false;

  const int crest_y = std::max(wave.front.y - round_to_int(height), 0);
  const auto column = [&](int behind) {
    return std::clamp(wave.front.x - wave.heading * behind, 0, size.x - 1);
  };
  for (int behind = 0; behind < speed; ++behind) {
    if (holds_back_water(scene, {column(behind), crest_y})) return false;
  }
  // It climbs a hill quickly, and sinks slowly.
  const int bed = bed_at(scene, column(0), crest_y);
  if (bed < wave.front.y - round_to_int(height / 3.0f)) wave.front.y -= 2;
  if (bed > wave.front.y && wave.age % 3 != 0) ++wave.front.y;

  for (int behind = 0; behind < round_to_int(whole_length * height); ++behind) {
    shape_column(scene, wave, behind, height, random);
  }
  throw_spray(scene, wave, height, random);
  return true;
}

}  // namespace

void call_tsunami(Scene& scene, Point place) {
  const Point size = scene.grid.size;
  const int heading = 2 * place.x <= size.x ? 1 : -1;
  const int x = heading > 0 ? 0 : size.x - 1;
  const int ground = bed_at(scene, x, 0);
  const int height = std::clamp(ground - place.y, size.y / 5 + 1, size.y * 2 / 7 + 1);
  scene.state.tsunamis.add({.front = {x, ground}, .heading = heading, .height = height});
}

void roll_tsunamis(Scene& scene) {
  Random random = scene.dice.stream(Purpose::sparse_work, {1, 0});
  scene.state.tsunamis.update_each([&](Tsunami& wave) { return roll(scene, wave, random); });
}

}  // namespace pokeable::falling_sand
