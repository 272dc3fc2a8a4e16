#include "falling_sand/sim/events/blast.h"

#include "engine/core/maths.h"
#include "falling_sand/sim/behaviours/burning.h"
#include "falling_sand/sim/events/debris.h"
#include "falling_sand/sim/events/toppling.h"
#include "falling_sand/sim/materials/ids.h"

namespace pokeable::falling_sand {
namespace {

constexpr float longest_reach = 140.0f;
constexpr int fireball_celsius = 1100;

struct Wave {
  glm::vec2 centre;
  float reach;
  /// The fastest that it throws anything, in cells a tick.
  float force;
};

Wave wave_of(const Settings& settings, glm::vec2 centre, float usual_reach) {
  const float reach = std::min(usual_reach * (0.2f + 1.6f * settings.blast_reach), longest_reach);
  return {centre, reach, (2.5f + 1.1f * std::sqrt(usual_reach)) * 2.0f * settings.blast_force};
}

/// `strength` falls from 1 at the charge to 0 at the wave's reach.
void strike(Scene& scene, const Wave& wave, Point place, float strength, Random& random) {
  const Material& material = scene.material_at(place);
  if (material.is_explosive) {
    scene.warm(place, fireball_celsius);
    return;
  }
  if (!scene[place].is_open()) {
    // Much of the blast is thrown back by the ground, so debris goes up as well as out.
    const glm::vec2 outwards = normalize_or(glm::vec2(place) - wave.centre, glm::vec2(0.0f));
    const glm::vec2 heading =
        (0.25f + 0.5f * strength) * outwards - glm::vec2(scene.down) + 0.25f * scatter(random);
    const float speed = wave.force * (0.45f + 0.55f * strength) * random.between(0.45f, 1.1f);
    if (material.habitat == Habitat::undergrowth && random.chance(1.5f * strength)) {
      scene.put(place, Cell{});
    } else if (!shatter(scene, place, heading * speed, random)) {
      return;
    }
  }
  if (strength > 0.3f) scene.warm(place, round_to_int(square(strength) * fireball_celsius));
  if (scene.id_at(place) != air) return;
  if (random.chance(0.7f * strength)) {
    scene.put(place, id::fire, round_to_int(255.0f * strength * random.between(0.6f, 1.0f)));
  } else if (random.chance(0.15f + 1.6f * strength)) {
    scene.put(place, id::smoke, random);
  }
}

/// Spreads from the places that the flood has queued.
void spread(Scene& scene, const Wave& wave, Random& random) {
  Flood& flood = scene.flood;
  while (const std::optional<Flood::Visit> visit = flood.take()) {
    for (const Point side : sides) {
      const Point place = visit->place + side;
      if (!scene.grid.holds(place) || flood.has_seen(place)) continue;
      const float strength = 1.0f - glm::length(glm::vec2(place - visit->source)) / wave.reach;
      // The rim is ragged.
      if (!scene.material_at(place).yields_to_blasts || strength <= 0.12f * random.unit()) {
        scorch(scene, place, random);
        continue;
      }
      flood.add({place, visit->source});
      strike(scene, wave, place, strength, random);
    }
  }
  topple_what_is_cut_off(scene, wave.centre, random);
  const int radius = round_to_int(wave.reach);
  const Point centre(wave.centre);
  scene.state.wind.blow(centre, radius * 3 / 2, Fine(0), round_to_int(0.4f * wave.force * fine_cell));
  scene.state.flashes.add({centre, radius});
}

}  // namespace

void detonate(Scene& scene, Point place, Random& random) {
  const MaterialId explosive = scene.id_at(place);
  Flood& flood = scene.flood;
  flood.restart();
  flood.add({place, place});
  std::int64_t count = 0;
  glm::i64vec2 sum(0);
  while (const std::optional<Flood::Visit> visit = flood.take()) {
    ++count;
    sum += visit->place;
    for (const Point side : sides) {
      const Point next = visit->place + side;
      if (scene.id_at(next) == explosive && !flood.has_seen(next)) flood.add({next, next});
    }
  }

  const auto is_charge = [&](Point cell) { return !scene.grid.holds(cell) || flood.has_seen(cell); };
  for (int y = flood.first().y; y <= flood.last().y; ++y) {
    for (int x = flood.first().x; x <= flood.last().x; ++x) {
      const Point cell(x, y);
      if (!flood.has_seen(cell)) continue;
      scene.put(cell, id::fire, 200 + random.below(56));
      scene.warm(cell, fireball_celsius);
      if (!std::ranges::all_of(sides, [&](Point side) { return is_charge(cell + side); }))
        flood.add({cell, cell});
    }
  }
  const float size = static_cast<float>(count);
  spread(scene, wave_of(scene.settings, glm::vec2(sum) / size, 7.0f + 1.3f * std::sqrt(size)), random);
}

void blast(Scene& scene, Point centre, float reach, Random& random) {
  scene.flood.restart();
  scene.flood.add({centre, centre});
  spread(scene, wave_of(scene.settings, centre, reach), random);
}

void age_flashes(State& state) {
  state.flashes.update_each([](Flash& flash) { return ++flash.age < flash_ticks; });
}

}  // namespace pokeable::falling_sand
