// The air, and what is in it. A gas rises through one that is heavier.
#pragma once

#include "falling_sand/sim/behaviours/burning.h"
#include "falling_sand/sim/behaviours/raining.h"
#include "falling_sand/sim/materials/ids.h"

namespace pokeable::falling_sand::definitions {

inline Material empty(const Settings& /*settings*/) {
  return {.name = "Empty",
          .looks = {.finish = Finish::none, .shade = 0.0f},
          .moves = {.density = 0},
          .thermal = {.conductivity = 0.1f, .grip = 0.03f, .convection = 0.35f},
          .habitat = Habitat::open};
}

inline Material cloud(const Settings& /*settings*/) {
  return {.name = "Cloud",
          .category = Category::air,
          .looks = {.colour = 0xf2f0f6, .finish = Finish::billows, .shade = 0.008f},
          .moves = {.phase = Phase::gas, .density = 10, .rise = 0.25f, .hovers = true, .windage = 0.5f},
          .habitat = Habitat::open,
          .changes = {{.chance = 1.0f / 50, .then = shed_rain}}};
}

inline Material rain(const Settings& /*settings*/) {
  return {.name = "Rain",
          .looks = {.colour = 0xa9cdf0, .finish = Finish::streak, .shade = 0.0f},
          .moves = {.phase = Phase::powder, .density = 40, .windage = 4.0f},
          .habitat = Habitat::open,
          .changes = {{.chance = 1.0f, .then = soak_in}}};
}

inline Material steam(const Settings& settings) {
  const float condensing = 0.004f * settings.condensation_rate;
  return {.name = "Steam",
          .category = Category::air,
          .looks = {.colour = 0xdde6ee, .finish = Finish::vapour, .shade = 0.003f},
          .moves = {.phase = Phase::gas, .density = 3, .rise = 0.6f, .turbulence = 0.75f, .windage = 1.0f},
          .thermal = {.conductivity = 0.1f, .celsius = 84, .grip = 0.05f, .convection = 0.3f},
          .habitat = Habitat::open,
          .least_tone = 120,
          .most_tone = 180,
          .reactions = {{.with = {id::ice}, .chance = 100.0f * condensing, .becomes = id::water}},
          .changes = {{.chance = condensing, .becomes = id::water}}};
}

inline Material smoke(const Settings& settings) {
  const float thinning = 0.65f * settings.smoke_dissipation_rate * settings.smoke_dissipation_rate;
  return {.name = "Smoke",
          .category = Category::air,
          .looks = {.colour = 0x45403f, .finish = Finish::vapour, .shade = 0.01f},
          .moves = {.phase = Phase::gas, .density = 6, .rise = 0.5f, .turbulence = 0.7f, .windage = 1.2f},
          .thermal = {.conductivity = 0.1f, .grip = 0.02f, .convection = 0.35f},
          .habitat = Habitat::open,
          .least_tone = 150,
          .changes = {{.chance = thinning, .then = thin_smoke}}};
}

}  // namespace pokeable::falling_sand::definitions
