// What burns and bursts.
#pragma once

#include "falling_sand/sim/behaviours/burning.h"
#include "falling_sand/sim/events/blast.h"
#include "falling_sand/sim/events/meteor.h"
#include "falling_sand/sim/materials/ids.h"

namespace pokeable::falling_sand::definitions {

inline Material fire(const Settings& settings) {
  return {.name = "Fire",
          .category = Category::energy,
          .looks = {.colour = 0xff9a28, .finish = Finish::flame, .glow = 1.0f, .shade = 0.0f},
          .moves = {.phase = Phase::gas, .density = 5, .rise = 0.85f, .turbulence = 0.5f, .windage = 1.2f},
          .thermal = {.conductivity = 0.08f, .celsius = 800, .grip = 0.2f, .convection = 0.2f},
          .habitat = Habitat::deadly,
          .least_tone = 110,
          .most_tone = 220,
          .reactions =
              kindling(settings, {{.with = {id::stone, id::soil}, .chance = 0.04f, .other_then = scorch},
                                  {.with = {id::water}, .chance = 0.6f, .becomes = id::empty},
                                  {.with = {id::rain}, .becomes = id::empty, .other_becomes = id::steam}}),
          .changes = {{.chance = 1.0f, .then = burn_down}}};
}

inline Material tnt(const Settings& /*settings*/) {
  return {.name = "TNT",
          .category = Category::energy,
          .looks = {.colour = 0xd2332b, .jitter = 10, .finish = Finish::sticks},
          .thermal = {.conductivity = 0.04f, .grip = 0.01f},
          .is_explosive = true,
          .changes = {{.above_celsius = 350, .chance = 0.1f, .then = detonate}}};
}

inline Material meteor(const Settings& /*settings*/) {
  return {.name = "Meteor",
          .looks = {.colour = 0xffc27a, .finish = Finish::molten, .glow = 2.4f},
          .moves = {.phase = Phase::powder, .density = 250},
          .habitat = Habitat::deadly,
          .changes = {{.chance = 1.0f, .then = launch_meteor}},
          .on_flight = trail_fire,
          .on_strike = burst};
}

}  // namespace pokeable::falling_sand::definitions
