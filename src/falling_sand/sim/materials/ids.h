// The ids of the built-in materials, for those that refer to one another. Scripts may use these numbers, so
// they never change.
#pragma once

#include "falling_sand/sim/grid/cell.h"

namespace pokeable::falling_sand::id {

enum : MaterialId {
  empty = air,
  sand,
  stone,
  water,
  lava,
  oil,
  fire,
  soil,
  wood,
  leaves,
  cloud,
  rain,
  wet_soil,
  seeds,
  meteor,
  algae,
  dirt,
  rock,
  ice,
  acid,
  plant,
  grass,
  steam,
  smoke,
  tnt
};

}  // namespace pokeable::falling_sand::id
