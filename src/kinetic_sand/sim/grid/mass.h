// The ledger's units. Sand is counted in integers per colour, so moving it can never change the totals.
#pragma once

#include <cstdint>

#include <glm/glm.hpp>

#include "kinetic_sand/sim/grid/layout.h"

namespace pokeable::kinetic_sand {

/// Butter yellow, lavender, mint and pink: the loaf's layers from the bottom up.
constexpr int colour_count = 4;

constexpr int full_cell = 255;
/// A cell is solid, and so inside the drawn surface, when it holds at least this much.
constexpr int half_cell = 128;
constexpr float cm3_per_mass = cube(cell_cm) / full_cell;

using Mass = glm::ivec4;
using CellMass = glm::u8vec4;

inline int total(const Mass& mass) {
  return mass.x + mass.y + mass.z + mass.w;
}

inline Mass mass_of_colour(int colour, int amount) {
  Mass mass{0};
  mass[colour] = amount;
  return mass;
}

template <typename Shares>
int dominant_colour(const Shares& shares) {
  static_assert(colour_count == 4);
  // Two rounds of a knockout need no branches. A tie goes to the earlier colour.
  const int lower = shares.y > shares.x ? 1 : 0;
  const int upper = shares.w > shares.z ? 3 : 2;
  const auto lower_share = shares.y > shares.x ? shares.y : shares.x;
  const auto upper_share = shares.w > shares.z ? shares.w : shares.z;
  return upper_share > lower_share ? upper : lower;
}

/// Removes `amount` from `stock`, as near to the `wanted` proportions as the stock allows, and returns it.
/// Returns less only when the stock runs out.
inline Mass take(Mass& stock, int amount, const glm::vec4& wanted) {
  const float sum = wanted.x + wanted.y + wanted.z + wanted.w;
  const float scale = sum > 0.0f ? static_cast<float>(amount) / sum : 0.0f;
  // Rounding down would leave a remainder every time, and so always favour the colour that makes it up.
  Mass taken = glm::min(stock, Mass(wanted * scale + 0.5f));
  while (total(taken) > std::max(amount, 0)) {
    --taken[dominant_colour(taken)];
  }
  stock -= taken;
  int favourite = dominant_colour(wanted);
  for (int missing = amount - total(taken); missing > 0 && total(stock) > 0;
       favourite = dominant_colour(stock)) {
    const int more = std::min(missing, stock[favourite]);
    taken[favourite] += more;
    stock[favourite] -= more;
    missing -= more;
  }
  return taken;
}

inline Mass take(Mass& stock, int amount) {
  return take(stock, amount, glm::vec4(stock));
}

}  // namespace pokeable::kinetic_sand
