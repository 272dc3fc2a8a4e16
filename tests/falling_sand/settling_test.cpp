// The shapes that liquids and powders come to rest in.
#include "tests/falling_sand/probes.h"

namespace pokeable::falling_sand {
namespace {

TEST(Settling, ADamLevelsToWithinThreeCellsIn900Ticks) {
  for (std::uint32_t seed = 1; seed <= 3; ++seed) {
    World world({512, 384}, seed);
    world.fill(id::water, {seed == 2 ? 384 : 0, 184}, {128, 200});
    world.step(900);
    std::vector<int> heights;
    for (int x = 0; x < 512; ++x) {
      heights.push_back(height_at(world, x, id::water));
    }
    EXPECT_LE(std::ranges::max(heights) - std::ranges::min(heights), 3);
    EXPECT_EQ(count(world, id::water), 128 * 200);
  }
}

TEST(Settling, ConnectedVesselsLevel) {
  for (const MaterialId liquid : {id::water, id::oil, id::acid}) {
    // A wide vessel and two narrow ones, joined by a pipe along the floor.
    World world({70, 100}, 1, calm);
    world.fill(id::stone, {30, 0}, {15, 97});
    world.fill(id::stone, {50, 0}, {17, 97});
    world.fill(liquid, {0, 20}, {30, 80});
    world.step(900);
    const int level = height_at(world, 10, liquid);
    EXPECT_NEAR(level, 61, 2);
    EXPECT_NEAR(height_at(world, 47, liquid), level, 1);
    EXPECT_NEAR(height_at(world, 68, liquid), level, 1);
  }
}

TEST(Settling, VesselsThatAreNotConnectedKeepTheirLevels) {
  World world({41, 60}, 1, calm);
  world.fill(id::stone, {20, 0}, {1, 60});
  world.fill(id::water, {0, 10}, {20, 50});
  world.fill(id::water, {21, 50}, {20, 10});
  world.step(300);
  EXPECT_EQ(height_at(world, 5, id::water), 50);
  EXPECT_EQ(height_at(world, 30, id::water), 10);
}

void expect_dune(const World& world) {
  int peak = 0;
  for (int x = 1; x < world.size().x; ++x) {
    peak = std::max(peak, height_at(world, x, id::sand));
    ASSERT_LE(std::abs(height_at(world, x, id::sand) - height_at(world, x - 1, id::sand)), 1)
        << "column " << x;
  }
  // Grains that have bounced clear are not part of it.
  int base = 0;
  for (int x = 0; x < world.size().x; ++x) {
    base += height_at(world, x, id::sand) > 1 ? 1 : 0;
  }
  // From 22 degrees to 39.
  EXPECT_GT(2.0 * peak / base, 0.4);
  EXPECT_LT(2.0 * peak / base, 0.8);
}

TEST(Settling, ATowerOfSandSlumpsToADuneInFiveSeconds) {
  World world({300, 200}, 1, calm);
  world.fill(id::sand, {142, 20}, {16, 180});
  world.step(300);
  expect_dune(world);
}

TEST(Settling, AStreamOfSandBuildsADuneAndNeverASpire) {
  World world({300, 120}, 1, calm);
  for (int tick = 0; tick < 500; ++tick) {
    world.paint(id::sand, {150, 5}, {150, 5}, 1);
    world.step();
  }
  world.step(200);
  expect_dune(world);
}

TEST(Settling, HeavyMatterSinksThroughALighterLiquid) {
  for (const auto& [heavy, light] : {std::pair(id::sand, id::water),
                                     {id::rock, id::water},
                                     {id::dirt, id::water},
                                     {id::sand, id::oil},
                                     {id::acid, id::water},
                                     {id::acid, id::oil},
                                     {id::water, id::oil}}) {
    World world({30, 60}, 1, calm);
    lay(world, light, 20);
    lay(world, heavy, 6, 20);
    world.step(900);
    EXPECT_GE(spread_of(world, heavy).first.y, 50) << int{heavy} << " in " << int{light};
    EXPECT_EQ(count(world, heavy), 180);
  }
}

TEST(Settling, WaterDoesNotClimbAStreamOfSandOrLava) {
  for (const MaterialId poured : {id::sand, id::lava}) {
    World world({300, 220}, 1, {.ambient_wind = 0.0f, .condensation_rate = 0.0f});
    lay(world, id::water, 70);
    for (int tick = 0; tick < 200; ++tick) {
      world.paint(poured, {150, 10}, {150, 10}, 4);
      world.step();
    }
    EXPECT_LT(std::ranges::count_if(places_of(world, id::water), [](Point place) { return place.y < 120; }),
              50);
    // Nor does any set in the middle of the lake, and hold the rest up.
    world.step(600);
    EXPECT_LT(count(world, id::lava), 50);
  }
}

TEST(Settling, OilAndWaterMixAndThenPart) {
  World world({60, 80}, 1, calm);
  lay(world, id::oil, 20);
  lay(world, id::water, 20, 20);
  const auto contacts = [&] {
    return std::ranges::count_if(places_of(world, id::oil), [&](Point place) {
      return std::ranges::any_of(sides,
                                 [&](Point side) { return world.material_at(place + side) == id::water; });
    });
  };
  EXPECT_TRUE(happens_within(world, 300, [&] { return contacts() > 600; }));
  world.step(1500);
  EXPECT_NEAR(spread_of(world, id::oil).last.y, 59, 1);
  EXPECT_NEAR(spread_of(world, id::water).first.y, 60, 1);
}

TEST(Settling, WaterOutrunsOilAndOilOutrunsLava) {
  const auto run_of = [](MaterialId liquid) {
    World world({900, 40}, 1, calm);
    world.fill(liquid, {0, 0}, {40, 40});
    world.step(40);
    return spread_of(world, liquid).middle.x;
  };
  EXPECT_GT(run_of(id::water), 1.2 * run_of(id::oil));
  EXPECT_GT(run_of(id::oil), 1.2 * run_of(id::lava));
}

}  // namespace
}  // namespace pokeable::falling_sand
