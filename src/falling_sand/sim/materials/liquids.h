// The liquids. Water is the agent of no reaction, so that a sea of it costs nothing: the others react with
// it.
#pragma once

#include "falling_sand/sim/behaviours/burning.h"
#include "falling_sand/sim/events/blast.h"
#include "falling_sand/sim/materials/ids.h"

namespace pokeable::falling_sand::definitions {

inline Material water(const Settings& settings) {
  return {.name = "Water",
          .category = Category::liquid,
          .looks = {.colour = 0x2f8fd0, .jitter = 6, .finish = Finish::clear_liquid, .shade = 0.024f},
          .moves = {.phase = Phase::liquid,
                    .density = 100,
                    .flow = settings.water_flow_rate,
                    .spread = static_cast<int>(settings.water_spread_speed),
                    .sink = settings.water_sink_rate,
                    .splash = 0.14f},
          .thermal = {.conductivity = 0.16f, .grip = 0.02f, .convection = 0.15f},
          .habitat = Habitat::water,
          .yields_to_blasts = settings.blast_destroys_water,
          .changes = {{.above_celsius = 100, .chance = 0.004f, .becomes = id::steam}}};
}

inline Material lava(const Settings& settings) {
  const float cooling = 0.02f * settings.lava_cooling_rate * settings.lava_cooling_rate;
  return {.name = "Lava",
          .category = Category::liquid,
          .looks = {.colour = 0xff5a14, .jitter = 30, .finish = Finish::molten, .glow = 1.0f},
          .moves = {.phase = Phase::liquid,
                    .density = 130,
                    .flow = settings.lava_flow_rate,
                    .spread = static_cast<int>(settings.lava_spread_speed),
                    .sink = settings.lava_sink_rate,
                    .yield = 0.2f,
                    .splash = 0.02f},
          .thermal = {.conductivity = 0.12f, .celsius = 1150, .grip = 0.15f},
          .habitat = Habitat::deadly,
          .yields_to_blasts = settings.blast_destroys_lava,
          .reactions = kindling(
              settings, {{.with = {id::water}, .chance = 0.3f, .other_becomes = id::steam, .then = quench},
                         {.with = {id::rain}, .other_becomes = id::steam},
                         {.with = {id::empty}, .chance = 0.006f, .other_becomes = id::fire}}),
          .changes = {{.chance = cooling, .then = cool}}};
}

inline Material oil(const Settings& settings) {
  return {.name = "Oil",
          .category = Category::liquid,
          .looks = {.colour = 0x4a3012, .jitter = 8, .finish = Finish::murky_liquid},
          .moves = {.phase = Phase::liquid,
                    .density = 80,
                    .flow = settings.oil_flow_rate,
                    .spread = static_cast<int>(settings.oil_spread_speed),
                    .yield = settings.oil_float_rate,
                    .yield_to_grains = 0.5f,
                    .splash = 0.04f},
          .thermal = {.conductivity = 0.06f, .grip = 0.02f},
          .habitat = Habitat::mire,
          .fuel = 70,
          .yields_to_blasts = settings.blast_destroys_oil,
          .changes = {{.above_celsius = 300, .chance = 0.05f * settings.oil_burn_rate, .then = ignite}}};
}

/// Acid is sometimes spent in what it dissolves.
inline void spend_acid(Scene& scene, Point place, Random& random) {
  if (random.chance(0.3f)) scene.put(place, random.chance(0.3f) ? id::smoke : id::empty, random);
}

inline std::vector<MaterialId> soluble_in_acid(const Settings& settings) {
  std::vector<MaterialId> soluble;
  const auto add = [&](bool dissolves, std::initializer_list<MaterialId> materials) {
    if (dissolves) soluble.insert(soluble.end(), materials);
  };
  add(settings.acid_dissolves_rock, {id::rock});
  add(settings.acid_dissolves_wood, {id::wood});
  add(settings.acid_dissolves_dirt, {id::dirt, id::soil, id::wet_soil});
  add(settings.acid_dissolves_sand, {id::sand});
  add(settings.acid_dissolves_plant, {id::plant, id::leaves, id::seeds, id::algae});
  add(settings.acid_dissolves_grass, {id::grass});
  add(settings.acid_dissolves_ice, {id::ice});
  add(settings.acid_dissolves_oil, {id::oil});
  return soluble;
}

inline Material acid(const Settings& settings) {
  const float bite = 0.2f * settings.acid_dissolve_rate;
  return {
      .name = "Acid",
      .category = Category::liquid,
      .looks =
          {.colour = 0x74c81e, .jitter = 12, .finish = Finish::clear_liquid, .glow = 0.1f, .shade = 0.02f},
      .moves = {.phase = Phase::liquid,
                .density = 110,
                .spread = static_cast<int>(settings.acid_spread_speed),
                .sink = settings.acid_sink_rate,
                .splash = 0.1f},
      .habitat = Habitat::deadly,
      .yields_to_blasts = settings.blast_destroys_acid,
      .reactions = {
          {.with = soluble_in_acid(settings), .chance = bite, .other_becomes = id::empty, .then = spend_acid},
          {.with = {id::water},
           .chance = settings.acid_infects_water ? bite : 0.0f,
           .other_becomes = id::acid},
          {.with = {id::tnt}, .chance = settings.acid_explodes_tnt ? 1.0f : 0.0f, .other_then = detonate}}};
}

}  // namespace pokeable::falling_sand::definitions
