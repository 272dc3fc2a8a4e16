#include "falling_sand/sim/events/tsunami.h"

#include "engine/core/maths.h"
#include "falling_sand/sim/events/debris.h"
#include "falling_sand/sim/materials/ids.h"

namespace pokeable::falling_sand {
namespace {

/// In cells a tick.
constexpr int speed = 3;
constexpr int rising_ticks = 30;
/// In heights of the wave: from its foot back to its crest, and to the end of its tail.
constexpr float face_length = 0.55f;
constexpr float whole_length = 2.4f;

bool holds_back_water(const Scene& scene, Point place) {
  return !scene[place].is_open() && scene[place].phase() != Phase::liquid && scene.material_at(place).fuel == 0 &&
         scene.material_at(place).habitat == Habitat::ground;
}

/// The first row from `top` that holds water back.
int bed_at(const Scene& scene, int x, int top) {
  while (!holds_back_water(scene, {x, top})) {
    ++top;
  }
  return top;
}

/// Its height as a share of the crest's, at a distance behind its foot in heights.
float profile(float behind) {
  if (behind < face_length) return 0.25f * behind / face_length + 0.75f * cube(behind / face_length);
  return smooth_ramp(whole_length, face_length, behind);
}

void raise_column(Scene& scene, Tsunami& wave, int x, int surface, Random& random) {
  const glm::vec2 surge(static_cast<float>(wave.heading) * (speed + 0.5f), -0.8f);
  for (Point place(x, surface); !holds_back_water(scene, place); ++place.y) {
    const bool is_swept = scene.material_at(place).habitat == Habitat::undergrowth && random.chance(0.04f);
    if (is_swept) scene.put(place, Cell{});
    if (!scene[place].is_open()) continue;
    scene.put(place, id::water, random);
    ++wave.loan;
    if (place.y == surface && random.chance(0.5f)) throw_cell(scene, place, surge + 1.1f * scatter(random));
  }
}

void lower_column(Scene& scene, Tsunami& wave, int x, int surface, int crest) {
  for (Point place(x, crest); place.y < surface && wave.loan > 0 && !holds_back_water(scene, place); ++place.y) {
    if (scene.id_at(place) != id::water) continue;
    scene.put(place, Cell{});
    --wave.loan;
  }
}

/// The lip, which the crest throws ahead of the face.
void curl(Scene& scene, Tsunami& wave, Point crest, int height, Random& random) {
  for (int drop = 0; drop < height / 2; ++drop) {
    const glm::vec2 spread = scatter(random);
    const Point place = crest + Point(glm::vec2(3.0f, 0.07f * static_cast<float>(height)) * (spread + glm::vec2(0, 1)));
    if (scene.id_at(place) != id::water) continue;
    const float lead = static_cast<float>(wave.heading) * (speed + 1.9f + 0.5f * spread.x);
    throw_cell(scene, place, {lead, -1.0f + 0.6f * spread.y});
  }
}

/// Returns whether it rolls on.
bool roll(Scene& scene, Tsunami& wave, Random& random) {
  const Point size = scene.grid.size;
  wave.front.x += wave.heading * speed;
  const float height = static_cast<float>(wave.height) * (0.3f + 0.7f * smooth_ramp(0.0f, rising_ticks, static_cast<float>(++wave.age)));
  const int crest_y = std::max(wave.front.y - round_to_int(height), 0);
  const int face = round_to_int(face_length * height);
  const int foot_x = std::clamp(wave.front.x, 0, size.x - 1);
  const int crest_x = wave.front.x - wave.heading * face;
  if (wave.heading > 0 ? crest_x >= size.x : crest_x < 0) return false;
  for (int step = 0; step < speed; ++step) {
    const Point ahead(std::clamp(foot_x - wave.heading * step, 0, size.x - 1), crest_y);
    if (holds_back_water(scene, ahead)) return false;
  }
  // It climbs a hill quickly, and sinks slowly.
  const int bed = bed_at(scene, foot_x, crest_y);
  if (bed < wave.front.y - wave.height / 3 || (bed > wave.front.y && wave.age % 3 == 0)) {
    wave.front.y += bed < wave.front.y ? -2 : 1;
  }

  for (int behind = 0; behind < round_to_int(whole_length * height); ++behind) {
    const int x = wave.front.x - wave.heading * behind;
    if (x < 0 || x >= size.x) continue;
    const int surface = std::max(wave.front.y - round_to_int(height * profile(static_cast<float>(behind) / height)), 0);
    if (behind > 2 * face) {
      lower_column(scene, wave, x, surface, std::max(crest_y - face, 0));
    } else if (bed_at(scene, x, crest_y) > surface) {
      raise_column(scene, wave, x, surface, random);
    }
  }
  curl(scene, wave, {crest_x, crest_y}, round_to_int(height), random);
  return true;
}

}  // namespace

void call_tsunami(Scene& scene, Point place) {
  const Point size = scene.grid.size;
  const int heading = 2 * place.x <= size.x ? 1 : -1;
  const int x = heading > 0 ? 0 : size.x - 1;
  const int ground = bed_at(scene, x, 0);
  const int height = std::clamp(ground - place.y, size.y / 5 + 1, size.y / 3 + 1);
  scene.state.tsunamis.add({.front = {x, ground}, .heading = heading, .height = height});
}

void roll_tsunamis(Scene& scene) {
  Random random = scene.dice.stream(Purpose::sparse_work, {1, 0});
  scene.state.tsunamis.update_each([&](Tsunami& wave) { return roll(scene, wave, random); });
}

}  // namespace pokeable::falling_sand
