// What grows.
#pragma once

#include "falling_sand/sim/behaviours/burning.h"
#include "falling_sand/sim/behaviours/growing.h"
#include "falling_sand/sim/behaviours/trees.h"
#include "falling_sand/sim/materials/ids.h"

namespace pokeable::falling_sand::definitions {

inline Material wood(const Settings& settings) {
  return {.name = "Wood",
          .category = Category::life,
          .looks = {.colour = 0x7a5232, .jitter = 60, .finish = Finish::bark, .shade = 0.03f},
          .thermal = {.conductivity = 0.04f, .grip = 0.01f},
          .least_tone = 90,
          .most_tone = 190,
          .scorches = true,
          .fuel = 255,
          .yields_to_blasts = settings.blast_destroys_wood,
          .reactions = {sifting()},
          .changes = {{.above_celsius = 400, .chance = 0.005f, .then = ignite},
                      {.above_celsius = 150, .chance = 0.05f, .then = scorch}}};
}

inline Material leaves(const Settings& settings) {
  return {.name = "Leaves",
          .category = Category::life,
          .looks = {.colour = 0x4c9138, .jitter = 120, .finish = Finish::foliage, .shade = 0.022f},
          .habitat = Habitat::undergrowth,
          .least_tone = 12,
          .most_tone = leaf_shades - 12,
          .fuel = 60,
          .yields_to_blasts = settings.blast_destroys_plant,
          .reactions = {sifting()},
          .changes = {{.chance = 4e-7f, .then = drop_seed},
                      {.above_celsius = 400, .chance = 0.02f, .then = ignite}}};
}

inline Material seeds(const Settings& settings) {
  return {.name = "Seeds",
          .category = Category::life,
          .looks = {.colour = 0xc9b25a, .jitter = 70},
          .moves = {.phase = Phase::powder,
                    .density = 120,
                    .sink = 0.3f,
                    .rolls = true,
                    .splash = 0.2f,
                    .windage = 1.0f},
          .least_tone = windfall_tone + 1,
          .fuel = 40,
          .yields_to_blasts = settings.blast_destroys_plant,
          .reactions = {{.with = {id::wet_soil}, .chance = 1.0f / 120, .then = sprout},
                        {.with = {id::leaves, id::grass}, .chance = 0.2f, .then = slip_through}}};
}

inline Material algae(const Settings& settings) {
  // It weighs what water does, so it stays at its depth.
  return {.name = "Algae",
          .category = Category::life,
          .looks = {.colour = 0x3c9a62, .jitter = 50, .shade = 0.03f},
          .moves = {.phase = Phase::powder, .density = 100},
          .habitat = Habitat::weed,
          .fuel = 20,
          .yields_to_blasts = settings.blast_destroys_plant,
          .reactions = {{.with = {id::water}, .chance = 0.002f * settings.growth_rate, .other_then = bloom}},
          .changes = {{.chance = 0.01f, .then = wither_algae}}};
}

inline Material plant(const Settings& settings) {
  return {.name = "Plant",
          .category = Category::life,
          .looks = {.colour = 0x36b04c, .jitter = 40, .shade = 0.02f},
          .habitat = Habitat::undergrowth,
          .fuel = 70,
          .yields_to_blasts = settings.blast_destroys_plant,
          .reactions =
              {{.with = {id::water}, .chance = 0.02f, .other_becomes = id::empty, .then = water_plant},
               {.with = {id::wet_soil}, .chance = 0.005f, .other_becomes = id::soil, .then = water_plant}},
          .changes = {{.chance = 0.2f * settings.growth_rate, .then = grow_plant},
                      {.chance = 0.005f * settings.woodification_rate, .then = harden_under_load},
                      {.above_celsius = 400, .chance = 0.03f * settings.plant_burn_rate, .then = ignite}}};
}

inline Material grass(const Settings& settings) {
  return {.name = "Grass",
          .category = Category::life,
          .looks = {.colour = 0x76b53c, .jitter = 90, .shade = 0.02f},
          .moves = {.phase = Phase::powder, .density = 90, .windage = 1.0f},
          .habitat = Habitat::undergrowth,
          .fuel = 45,
          .yields_to_blasts = settings.blast_destroys_grass,
          .reactions = {{.with = {id::water}, .chance = 0.001f, .other_becomes = id::empty}},
          .changes = {{.chance = 0.16f * settings.growth_rate, .then = tend_grass},
                      {.above_celsius = 400, .chance = 0.03f * settings.plant_burn_rate, .then = ignite}}};
}

}  // namespace pokeable::falling_sand::definitions
