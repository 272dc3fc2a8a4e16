// Measurements of a world, for the tests.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <climits>
#include <glm/common.hpp>
#include <vector>

#include "tests/falling_sand/scenes.h"

namespace pokeable::falling_sand {

/// With what is in flight.
inline int count(const World& world, MaterialId material) {
  return world.counts()[material];
}

inline std::vector<Point> places_of(const World& world, MaterialId material) {
  std::vector<Point> places;
  for (int y = 0; y < world.size().y; ++y) {
    for (int x = 0; x < world.size().x; ++x) {
      if (world.material_at({x, y}) == material) places.emplace_back(x, y);
    }
  }
  return places;
}

/// The box round the cells of a material, and their mean place.
struct Spread {
  Point first{INT_MAX};
  Point last{INT_MIN};
  glm::dvec2 middle{0.0};
};

inline Spread spread_of(const World& world, MaterialId material) {
  const std::vector<Point> places = places_of(world, material);
  EXPECT_FALSE(places.empty()) << "There is no " << world.materials()[material].name;
  Spread spread;
  for (const Point place : places) {
    spread.first = glm::min(spread.first, place);
    spread.last = glm::max(spread.last, place);
    spread.middle += glm::dvec2(place) / static_cast<double>(places.size());
  }
  return spread;
}

/// How far over the floor the column's highest cell of the material is. 0 if it has none.
inline int height_at(const World& world, int x, MaterialId material) {
  int y = 0;
  while (y < world.size().y && world.material_at({x, y}) != material) {
    ++y;
  }
  return world.size().y - y;
}

inline int count_creatures(const World& world, Species species) {
  return static_cast<int>(std::ranges::count(world.state().creatures, species, &Creature::species));
}

/// Steps until the test holds. Returns whether it did within that many ticks.
template <typename Test>
bool happens_within(World& world, int ticks, Test test) {
  for (int tick = 0; tick < ticks && !test(); ++tick) {
    world.step();
  }
  return test();
}

inline bool appears_within(World& world, int ticks, MaterialId material) {
  return happens_within(world, ticks, [&] { return count(world, material) > 0; });
}

inline bool vanishes_within(World& world, int ticks, MaterialId material) {
  return happens_within(world, ticks, [&] { return count(world, material) == 0; });
}

/// Covers the floor, to that depth.
inline void lay(World& world, MaterialId material, int depth, int above_floor = 0) {
  world.fill(material, {0, world.size().y - above_floor - depth}, {world.size().x, depth});
}

}  // namespace pokeable::falling_sand
