#include "falling_sand/sim/behaviours/burning.h"

#include "engine/core/maths.h"
#include "falling_sand/sim/events/blast.h"
#include "falling_sand/sim/materials/ids.h"

namespace pokeable::falling_sand {
namespace {

/// The life that a flame and an ember lose in a tick, on average, at the default decay rate.
constexpr float flame_decay = 6.5f;
constexpr float ember_decay = 1.3f;
constexpr float flame_shedding = 0.7f;
/// The chance that a flame leaves smoke.
constexpr float sootiness = 0.33f;
/// The chance that lava sets when it boils water as it plunges.
constexpr float plunging_quench = 0.35f;
constexpr int scorching_steps = 8;

void shed_flame(Scene& scene, Point place, Random& random) {
  const Point aside(either_way(random), 0);
  for (const Point side : {-scene.down, aside, -aside}) {
    const MaterialId there = scene.id_at(place + side);
    if (there != air && there != id::smoke) continue;
    scene.put(place + side, id::fire, random);
    return;
  }
}

/// Whether there is a heap under it all the way down to something fixed. Grains that are sinking do not
/// count.
bool is_on_solid(const Scene& scene, Point place) {
  do {
    place += scene.down;
  } while (scene[place].phase() == Phase::powder && scene[place].speed() == 0);
  return scene[place].phase() == Phase::still && scene.id_at(place) != air;
}

void set(Scene& scene, Point place, Random& random) {
  scene.put(place, is_on_solid(scene, place) ? id::stone : id::rock, random);
}

}  // namespace

std::vector<Reaction> kindling(const Settings& settings, const std::vector<Reaction>& others) {
  const float greenery = settings.plant_burn_rate;
  std::vector<Reaction> reactions{
      {.with = {id::oil}, .chance = 0.5f * settings.oil_burn_rate, .other_then = ignite},
      {.with = {id::wood}, .chance = 0.022f, .other_then = ignite},
      {.with = {id::leaves, id::seeds}, .chance = 0.09f, .other_then = ignite},
      {.with = {id::plant, id::grass, id::algae}, .chance = 0.15f * greenery, .other_then = ignite},
      {.with = {id::tnt}, .other_then = detonate},
      {.with = {id::ice}, .chance = 0.6f * settings.ice_melt_rate, .other_becomes = id::water},
      {.with = {id::wet_soil}, .chance = 0.05f, .other_becomes = id::soil}};
  reactions.insert(reactions.end(), others.begin(), others.end());
  return reactions;
}

void ignite(Scene& scene, Point place, Random& random) {
  Cell ember = scene.materials.make(id::fire, 0);
  ember.motion = motion::of(Phase::gas);
  ember.tone = static_cast<std::uint8_t>(scene.material_at(place).fuel * random.between(0.6f, 1.0f));
  scene.put(place, ember);
}

void scorch(Scene& scene, Point place, Random& random) {
  for (int depth = 0; depth < scorching_steps; ++depth) {
    if (!scene.material_at(place).scorches) return;
    scene.set_tone(place, std::min<int>(scene[place].tone, depth * least_clean_tone / scorching_steps));
    place += random.chance(0.5f) ? scene.down : sides[random.below(sides.size())];
  }
}

void burn_down(Scene& scene, Point place, Random& random) {
  const Cell fire = scene[place];
  const bool is_flame = fire.is_lively();
  if (!is_flame && random.chance(flame_shedding)) shed_flame(scene, place, random);
  const float decay = (is_flame ? flame_decay : ember_decay) * (0.2f + 1.6f * scene.settings.fire_decay_rate);
  const int life = fire.tone - round_to_int(2.0f * decay * random.unit());
  if (life > 0) {
    scene.set_tone(place, life);
  } else {
    scene.put(place, !is_flame || random.chance(sootiness) ? id::smoke : id::empty, random);
  }
}

void thin_smoke(Scene& scene, Point place, Random& random) {
  const int life = scene[place].tone - 3 - random.below(12);
  if (life > 0) {
    scene.set_tone(place, life);
  } else {
    scene.put(place, Cell{});
  }
}

void quench(Scene& scene, Point place, Random& random) {
  const Cell below = scene[place + scene.down];
  const bool is_plunging = below.is_open() || (below.phase() == Phase::liquid && below.material != id::lava);
  if (!is_plunging || random.chance(plunging_quench)) set(scene, place, random);
}

void cool(Scene& scene, Point place, Random& random) {
  if (scene.touches(place, air)) set(scene, place, random);
}

}  // namespace pokeable::falling_sand
