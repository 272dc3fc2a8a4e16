// The weather, and what grows.
#include <set>

#include "tests/falling_sand/probes.h"

namespace pokeable::falling_sand {
namespace {

class Growth : public testing::Test {
 protected:
  World world{{120, 140}, 1, calm};
};

TEST_F(Growth, CloudRainWetSoilSeedTreeAndFireFollowOneAnother) {
  lay(world, id::soil, 6);
  world.fill(id::seeds, {55, 120}, {10, 1});
  world.step(600);
  EXPECT_EQ(count(world, id::seeds), 10) << "Seeds wait on dry soil";

  world.fill(id::cloud, {30, 15}, {60, 6});
  ASSERT_TRUE(appears_within(world, 200, id::rain));
  ASSERT_TRUE(appears_within(world, 300, id::wet_soil));
  ASSERT_TRUE(appears_within(world, 3000, id::wood));
  world.step(400);
  const int leaves = count(world, id::leaves);
  EXPECT_GT(leaves, 60);
  EXPECT_GT(count(world, id::wood), 8);
  EXPECT_LT(spread_of(world, id::leaves).middle.y, spread_of(world, id::wood).middle.y);

  world.fill(id::empty, {0, 0}, {120, 60});
  const Point crown(spread_of(world, id::leaves).middle);
  world.paint(id::fire, crown, crown, 3);
  EXPECT_TRUE(happens_within(world, 900, [&] { return count(world, id::leaves) < leaves / 5; }));
}

TEST_F(Growth, ACloudRisesToItsHeightAndDriftsWithTheBreeze) {
  world.fill(id::cloud, {20, 100}, {20, 5});
  world.step(1500);
  EXPECT_EQ(count(world, id::cloud), 100);
  EXPECT_LT(spread_of(world, id::cloud).last.y, 50);
  const double becalmed = spread_of(world, id::cloud).middle.x;
  world.set_settings({.ambient_wind = 1.0f});
  world.step(400);
  EXPECT_GT(spread_of(world, id::cloud).middle.x, becalmed + 20.0);
}

TEST_F(Growth, RainGathersOnStoneAndDripsThroughLeaves) {
  lay(world, id::stone, 2);
  lay(world, id::leaves, 5, 30);
  lay(world, id::rain, 2, 60);
  EXPECT_TRUE(vanishes_within(world, 200, id::rain));
  world.step(60);
  EXPECT_GT(count(world, id::water), 20);
  EXPECT_GT(spread_of(world, id::water).first.y, 130);
}

TEST_F(Growth, WaterWetsSoilAndTheDampSinksInAndDries) {
  lay(world, id::soil, 10);
  lay(world, id::water, 1, 10);
  EXPECT_TRUE(happens_within(world, 300, [&] { return count(world, id::wet_soil) > 80; }));
  EXPECT_LT(count(world, id::water), 40);
  EXPECT_TRUE(happens_within(world, 900, [&] { return spread_of(world, id::wet_soil).last.y > 130; }));
  EXPECT_TRUE(vanishes_within(world, 20000, id::wet_soil));
  EXPECT_EQ(count(world, id::soil), 1200);
}

TEST_F(Growth, SandSiftsThroughAGrownCrownButLiesOnPaintedLeaves) {
  lay(world, id::leaves, 1, 60);
  lay(world, id::sand, 5, 61);
  world.step(200);
  EXPECT_EQ(spread_of(world, id::sand).last.y, 78);

  world.reset(usual_size, 1);
  world.generate(1);
  const int sand = count(world, id::sand);
  world.fill(id::sand, {0, 100}, {usual_size.x, 6});
  world.step(300);
  const auto is_on_leaves = [&](Point place) { return world.material_at(place + Point(0, 1)) == id::leaves; };
  EXPECT_LT(std::ranges::count_if(places_of(world, id::sand), is_on_leaves), 100);
  EXPECT_EQ(count(world, id::sand), sand + 6 * usual_size.x);
}

TEST_F(Growth, LeavesDropSeeds) {
  world.fill(id::leaves, {0, 0}, {120, 100});
  EXPECT_TRUE(appears_within(world, 3000, id::seeds));
}

/// The columns in which trees have begun to grow.
std::set<int> sprouts_within(World& world, int ticks) {
  std::set<int> columns;
  for (int tick = 0; tick < ticks; ++tick) {
    world.step();
    for (const Sapling& sapling : world.state().saplings) {
      columns.insert(sapling.foot.x);
    }
  }
  return columns;
}

TEST_F(Growth, SeedsSownOnWetSoilGrowBetweenTheTreesOfALandscape) {
  for (std::uint32_t seed = 1; seed <= 4; ++seed) {
    world.reset(usual_size, seed);
    world.generate(seed);
    int soil_columns = 0;
    for (int x = 0; x < usual_size.x; ++x) {
      const Point ground(x, usual_size.y - height_at(world, x, id::soil));
      if (world.material_at(ground - Point(0, 1)) != id::grass) continue;
      ++soil_columns;
      world.fill(id::wet_soil, ground, {1, 3});
      world.paint(id::seeds, ground - Point(0, 7), ground - Point(0, 7), 0);
    }
    const int sprouts = static_cast<int>(sprouts_within(world, 600).size());
    EXPECT_GE(sprouts, soil_columns / 25) << "seed " << seed;
  }
}

TEST_F(Growth, AHeapOfSeedsMakesNoThicket) {
  for (const int depth : {1, 6}) {
    world.clear();
    lay(world, id::wet_soil, depth);
    lay(world, id::seeds, 3, depth);
    const std::set<int> columns = sprouts_within(world, 1500);
    EXPECT_GE(columns.size(), 4u);
    EXPECT_EQ(std::ranges::adjacent_find(columns, [](int left, int right) { return right - left <= 8; }),
              columns.end())
        << "on soil " << depth << " deep";
  }
}

TEST_F(Growth, SeedsThatLeavesDropKeepFurtherFromATrunk) {
  world.reset({33, 400}, 1);
  world.fill(id::leaves, {0, 0}, {33, 380});
  world.fill(id::wood, {16, 390}, {1, 4});
  bool has_dropped = false;
  for (int round = 0; round < 20; ++round) {
    lay(world, id::wet_soil, 6);
    EXPECT_TRUE(sprouts_within(world, 200).empty());
    has_dropped = has_dropped || count(world, id::seeds) > 0;
  }
  EXPECT_TRUE(has_dropped);
}

TEST_F(Growth, APlantGrowsUpwardsAndTallerWhenItDrinks) {
  const auto top_with = [&](MaterialId around) {
    world.clear();
    lay(world, around, 2);
    world.fill(id::plant, {60, 137}, {1, 3});
    world.step(3000);
    return spread_of(world, id::plant).first.y;
  };
  const int dry_top = top_with(id::stone);
  EXPECT_LT(dry_top, 130);
  world.set_settings({.ambient_wind = 0.0f, .woodification_rate = 0.0f});
  EXPECT_LT(top_with(id::water), dry_top - 20);
  EXPECT_LT(count(world, id::water), 200);
}

TEST_F(Growth, APlantPutsThinRootsIntoEarthButNotThroughStone) {
  constexpr int ground_row = 100;
  const auto roots_in = [&](MaterialId ground, MaterialId crust) {
    world.clear();
    lay(world, ground, 40);
    lay(world, crust, 1, 39);
    world.fill(id::plant, {50, ground_row - 2}, {20, 2});
    world.step(3000);
    std::vector<Point> roots = places_of(world, id::plant);
    std::erase_if(roots, [](Point place) { return place.y < ground_row; });
    return roots;
  };
  world.set_settings({.ambient_wind = 0.0f, .woodification_rate = 0.0f});
  for (const MaterialId ground : {id::dirt, id::soil}) {
    const std::vector<Point> roots = roots_in(ground, ground);
    ASSERT_GT(roots.size(), 15u) << int{ground};
    EXPECT_LT(roots.size(), 120u) << int{ground};
    EXPECT_GE(roots.back().y, ground_row + 5) << int{ground};
    EXPECT_LT(roots.back().y, ground_row + 12) << int{ground};
  }
  EXPECT_TRUE(roots_in(id::dirt, id::stone).empty());
}

TEST_F(Growth, RootsDrinkFromDampThatLiesUnderTheSurface) {
  const auto top_over = [&](MaterialId subsoil) {
    world.reset({120, 140}, 1);
    lay(world, id::dirt, 12);
    lay(world, subsoil, 9);
    world.fill(id::plant, {50, 126}, {20, 2});
    world.step(1500);
    return spread_of(world, id::plant).first.y;
  };
  EXPECT_LT(top_over(id::wet_soil), top_over(id::soil) - 10);
}

TEST_F(Growth, APlantLeansOutFromUnderARoof) {
  int reach_right = 0;
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    world.reset({40, 40}, seed);
    world.fill(id::stone, {0, 10}, {21, 1});
    world.fill(id::plant, {19, 39}, {2, 1});
    world.step(400);
    for (const Point place : places_of(world, id::plant)) {
      reach_right += place.x > 20 ? 1 : -1;
    }
  }
  EXPECT_GT(reach_right, 100);
}

TEST_F(Growth, APlantTurnsToWoodWhereItCarriesALoad) {
  world.set_settings({.growth_rate = 0.0f});
  world.fill(id::plant, {60, 100}, {1, 40});
  world.step(3000);
  EXPECT_GT(count(world, id::wood), 20);
  EXPECT_GE(spread_of(world, id::wood).first.y, 114);
}

TEST_F(Growth, GrassSpreadsOverDirtAndSandAndSproutsBladesButNotOnStone) {
  for (const MaterialId ground : {id::dirt, id::sand, id::soil, id::stone}) {
    world.clear();
    lay(world, ground, 4);
    world.fill(id::grass, {60, 130}, {1, 1});
    world.step(2400);
    const Spread grass = spread_of(world, id::grass);
    EXPECT_EQ(grass.last.x - grass.first.x > 20, ground != id::stone) << int{ground};
    EXPECT_EQ(grass.first.y < 134, ground != id::stone) << int{ground};
  }
}

TEST_F(Growth, GrassSpreadsFasterWhereItIsMoist) {
  const auto grass_on = [&](MaterialId ground) {
    world.clear();
    lay(world, ground, 4);
    world.fill(id::grass, {60, 135}, {1, 1});
    world.step(600);
    return count(world, id::grass);
  };
  EXPECT_GT(grass_on(id::wet_soil), 2 * grass_on(id::soil));
}

TEST_F(Growth, RainWatersAPlant) {
  const auto top_under = [&](MaterialId weather) {
    world.reset({120, 140}, 1);
    lay(world, id::soil, 6);
    world.fill(id::plant, {50, 131}, {20, 3});
    for (int shower = 0; shower < 60; ++shower) {
      world.fill(weather, {50, 0}, {20, 1});
      world.step(20);
    }
    return spread_of(world, id::plant).first.y;
  };
  EXPECT_LT(top_under(id::rain), top_under(id::empty) - 20);
}

TEST_F(Growth, RainOnGrassMoistensItOnAnyEarth) {
  for (const MaterialId ground : {id::dirt, id::sand, id::soil}) {
    world.clear();
    lay(world, ground, 4);
    lay(world, id::grass, 1, 4);
    world.step(600);
    lay(world, id::rain, 2, 20);
    EXPECT_TRUE(vanishes_within(world, 200, id::rain));
    EXPECT_GT(count(world, ground == id::soil ? id::wet_soil : id::water), 20) << int{ground};
  }
}

TEST_F(Growth, AlgaeSpreadsNearTheSurfaceAndWithersOutOfWater) {
  lay(world, id::water, 40);
  world.fill(id::algae, {50, 102}, {10, 1});
  world.step(3000);
  EXPECT_GT(count(world, id::algae), 25);
  EXPECT_LT(spread_of(world, id::algae).last.y, 112);
  world.clear();
  lay(world, id::algae, 1);
  EXPECT_TRUE(vanishes_within(world, 1500, id::algae));
}

}  // namespace
}  // namespace pokeable::falling_sand
