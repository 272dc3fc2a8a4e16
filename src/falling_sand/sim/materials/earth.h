// The ground, and what is built on it.
#pragma once

#include "falling_sand/sim/behaviours/burning.h"
#include "falling_sand/sim/materials/ids.h"

namespace pokeable::falling_sand::definitions {

inline Material sand(const Settings& settings) {
  return {.name = "Sand",
          .category = Category::earth,
          .looks = {.colour = 0xe2bd7c, .jitter = 42},
          .moves = {.phase = Phase::powder, .density = 150, .sink = 0.7f, .rolls = true, .splash = 0.15f},
          .yields_to_blasts = settings.blast_destroys_sand};
}

inline Material stone(const Settings& settings) {
  return {.name = "Stone",
          .category = Category::earth,
          .looks = {.colour = 0x85828a, .jitter = 16, .finish = Finish::strata},
          .thermal = {.conductivity = 0.2f, .grip = 0.002f},
          .least_tone = least_clean_tone,
          .scorches = true,
          .yields_to_blasts = settings.blast_destroys_rock,
          .shatters_into = id::rock};
}

inline Material soil(const Settings& settings) {
  return {.name = "Soil",
          .category = Category::earth,
          .looks = {.colour = 0x86593a, .jitter = 30, .finish = Finish::loam},
          .least_tone = least_clean_tone,
          .scorches = true,
          .yields_to_blasts = settings.blast_destroys_dirt,
          .shatters_into = id::dirt,
          .reactions = {
              {.with = {id::water}, .chance = 0.02f, .becomes = id::wet_soil, .other_becomes = id::empty}}};
}

inline Material wet_soil(const Settings& settings) {
  return {.name = "Wet Soil",
          .category = Category::earth,
          .looks = {.colour = 0x553622, .jitter = 30, .finish = Finish::loam},
          .least_tone = least_clean_tone,
          .scorches = true,
          .yields_to_blasts = settings.blast_destroys_dirt,
          .shatters_into = id::dirt,
          // The damp wanders into dry soil.
          .reactions =
              {{.with = {id::soil}, .chance = 0.0006f, .becomes = id::soil, .other_becomes = id::wet_soil}},
          .changes = {{.chance = 1.0f / 1800, .becomes = id::soil},
                      {.above_celsius = 100, .chance = 0.05f, .becomes = id::soil}}};
}

inline Material dirt(const Settings& settings) {
  return {.name = "Dirt",
          .category = Category::earth,
          .looks = {.colour = 0x6e4a2e, .jitter = 52},
          .moves = {.phase = Phase::powder, .density = 160, .flow = 0.6f, .sink = 0.6f, .splash = 0.02f},
          .yields_to_blasts = settings.blast_destroys_dirt};
}

inline Material rock(const Settings& settings) {
  return {.name = "Rock",
          .category = Category::earth,
          .looks = {.colour = 0x5f5d66, .jitter = 70, .finish = Finish::rubble},
          .moves = {.phase = Phase::powder, .density = 200, .flow = 0.35f, .sink = 1.0f},
          .thermal = {.conductivity = 0.2f, .grip = 0.002f},
          .yields_to_blasts = settings.blast_destroys_rock};
}

inline Material ice(const Settings& settings) {
  const float freezing = 0.025f * settings.ice_freeze_rate * settings.ice_freeze_rate;
  return {.name = "Ice",
          .category = Category::earth,
          .looks = {.colour = 0xa9dcf5, .jitter = 8, .finish = Finish::crystal, .shade = 0.015f},
          .thermal = {.conductivity = 0.18f, .celsius = -12, .grip = 0.03f},
          .yields_to_blasts = settings.blast_destroys_ice,
          .reactions = {{.with = {id::water, id::rain}, .chance = freezing, .other_becomes = id::ice}},
          .changes = {{.above_celsius = 36, .chance = 0.1f * settings.ice_melt_rate, .becomes = id::water}}};
}

}  // namespace pokeable::falling_sand::definitions
