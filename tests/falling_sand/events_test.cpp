// Blasts, wind and the three disasters.
#include "falling_sand/sim/behaviours/burning.h"
#include "tests/falling_sand/probes.h"

namespace pokeable::falling_sand {
namespace {

class Events : public testing::Test {
 protected:
  void set_off(Point corner, int side) {
    world.fill(id::tnt, corner, Point(side));
    world.fill(id::fire, corner + side / 2, {1, 1});
  }

  World world{{300, 200}, 1, calm};
};

TEST_F(Events, JoinedTntGoesOffAsOneBlastThatGrowsWithTheCharge) {
  const auto reach_of = [&](int side) {
    world.clear();
    set_off({130, 100}, side);
    world.step();
    EXPECT_EQ(count(world, id::tnt), 0);
    EXPECT_EQ(world.state().flashes.size(), 1U);
    return world.state().flashes[0].radius;
  };
  EXPECT_GT(reach_of(30), 2 * reach_of(6));
}

TEST_F(Events, ABlastThrowsRealDebrisAndAllOfItLands) {
  lay(world, id::dirt, 40);
  set_off({144, 162}, 12);
  const int dirt = count(world, id::dirt);
  world.step(15);
  EXPECT_GT(world.state().debris.size(), 400U);
  EXPECT_TRUE(std::ranges::any_of(world.state().debris,
                                  [](const Debris& debris) { return cell_of(debris.position).y < 120; }));
  EXPECT_TRUE(happens_within(world, 400, [&] { return world.state().debris.empty(); }));
  world.step(100);
  EXPECT_EQ(static_cast<int>(places_of(world, id::dirt).size()), dirt);
  EXPECT_LT(height_at(world, 150, id::dirt), 35);
}

TEST_F(Events, RockHoldsABlastBackAndSheltersWhatIsBehindIt) {
  for (const MaterialId barrier : {id::rock, id::stone}) {
    world.clear();
    lay(world, id::wood, 10);
    lay(world, barrier, 6, 10);
    set_off({140, 164}, 20);
    world.step(3);
    EXPECT_EQ(count(world, id::tnt), 0);
    EXPECT_EQ(places_of(world, barrier).size(), 1800U);
    EXPECT_EQ(places_of(world, id::wood).size(), 3000U);
  }
}

TEST_F(Events, ABlastBringsDownWhatItCutsOffAndLeavesWhatStillStands) {
  lay(world, id::stone, 10);
  for (const int x : {100, 150}) {
    world.fill(id::wood, {x, 60}, {3, 130});
  }
  world.fill(id::wood, {100, 60}, {30, 3});
  world.fill(id::wood, {112, 180}, {40, 3});
  set_off({104, 180}, 6);
  world.step(3);
  EXPECT_EQ(world.material_at({120, 61}), air);
  EXPECT_EQ(world.material_at({151, 61}), id::wood);
  EXPECT_TRUE(std::ranges::any_of(places_of(world, id::stone), [&](Point place) {
    return world.state().grid[place].tone < least_clean_tone;
  })) << "It scorches the ground";
}

TEST_F(Events, OneChargeSetsOffAnotherNearItButNotOneFarAway) {
  world.fill(id::tnt, {115, 100}, {4, 4});
  world.fill(id::tnt, {280, 180}, {4, 4});
  set_off({100, 96}, 12);
  world.step(120);
  EXPECT_EQ(count(world, id::tnt), 16);
  EXPECT_EQ(world.material_at({280, 180}), id::tnt);
}

TEST_F(Events, AGustCarriesWhatIsLightAndThenDiesAway) {
  for (const MaterialId material : {id::smoke, id::fire, id::cloud, id::rain, id::seeds}) {
    for (const int way : {-1, 1}) {
      world.clear();
      world.fill(material, {145, 60}, {11, 6});
      world.blow({150 - way, 62}, {150 + way, 62}, 30);
      world.step(12);
      EXPECT_GT(way * (spread_of(world, material).middle.x - 150.0), 1.5) << int{material};
    }
  }
  EXPECT_TRUE(happens_within(world, 600, [&] { return world.state().wind.is_calm(); }));
}

TEST_F(Events, AGustBlowsGasesDownButNotThroughAFloor) {
  for (const MaterialId material : {id::smoke, id::steam, id::fire, id::cloud}) {
    world.clear();
    world.fill(id::stone, {0, 75}, {world.size().x, 1});
    world.fill(material, {145, 60}, {11, 6});
    world.blow({150, 56}, {150, 68}, 30);
    world.step(12);
    EXPECT_GT(spread_of(world, material).middle.y, 67.0) << int{material};
    EXPECT_LT(spread_of(world, material).last.y, 75) << int{material};
  }
}

TEST_F(Events, TheBreezeSwingsBothWaysUnlessItIsCalm) {
  int least = 0;
  int most = 0;
  for (std::uint32_t tick = 0; tick < 3000; ++tick) {
    EXPECT_EQ(breeze_at(tick, 0.0f), 0);
    least = std::min(least, breeze_at(tick, 0.5f));
    most = std::max(most, breeze_at(tick, 0.5f));
  }
  EXPECT_LT(least, -40);
  EXPECT_GT(most, 40);
}

TEST_F(Events, AMeteorStrikesItsTargetAndBurstsIntoFireAndLava) {
  for (const int x : {40, 250}) {
    world.clear();
    lay(world, id::soil, 50);
    // Rain on the way does not set it off.
    world.fill(id::rain, {0, 20}, {300, 1});
    world.call_meteor({x, 150});
    EXPECT_EQ(count(world, id::meteor), 1);
    ASSERT_TRUE(vanishes_within(world, 60, id::meteor));
    EXPECT_LE(glm::distance(glm::vec2(world.state().flashes[0].centre), glm::vec2(x, 150)), 3.0f);
    EXPECT_GT(count(world, id::fire), 200);
    EXPECT_GT(count(world, id::lava), 100);
    EXPECT_LT(height_at(world, x, id::soil), 35);
  }
}

TEST_F(Events, AMeteorStrikesTheColumnOfATargetInTheSkyOrUnderground) {
  for (const bool has_tower : {false, true}) {
    for (const Point target : {Point(60, 30), Point(60, 195), Point(240, 80), Point(240, 199)}) {
      world.reset({300, 200}, 1);
      lay(world, id::soil, 50);
      if (has_tower) world.fill(id::stone, {80, 40}, {140, 110});
      world.call_meteor(target);
      ASSERT_TRUE(vanishes_within(world, 60, id::meteor));
      EXPECT_LE(glm::distance(glm::vec2(world.state().flashes[0].centre), glm::vec2(target.x, 150)), 3.0f)
          << target.x << ", " << target.y << (has_tower ? " beside a tower" : "");
    }
  }
}

TEST_F(Events, ATsunamiIsAWallOfWaterThatCrossesTheWorld) {
  for (const int from : {0, 299}) {
    world.clear();
    lay(world, id::stone, 10);
    world.call_tsunami({from, 140});
    for (const int share : {1, 2, 3}) {
      const int x = from == 0 ? 75 * share : 299 - 75 * share;
      EXPECT_LT(height_at(world, x, id::water), 25);
      EXPECT_TRUE(happens_within(world, 60, [&] { return height_at(world, x, id::water) > 45; }));
    }
    EXPECT_TRUE(happens_within(world, 200, [&] { return world.state().tsunamis.empty(); }));
    EXPECT_GT(count(world, id::water), 1500);
    EXPECT_LT(count(world, id::water), 6000);
  }
}

TEST_F(Events, ATsunamiBreaksOnAWallTallerThanItIs) {
  world.fill(id::stone, {150, 20}, {1, 180});
  world.call_tsunami({0, 150});
  world.step(300);
  EXPECT_LT(spread_of(world, id::water).last.x, 150);
}

TEST_F(Events, AGammaRayBurnsAShaftFromTheSkyToTheFloor) {
  lay(world, id::stone, 80);
  lay(world, id::wood, 10, 80);
  world.add_creature(Species::ant, {150, 109});
  world.call_gamma_ray(150, 4);
  world.step(10);
  EXPECT_GT(height_at(world, 150, id::stone), 30) << "It takes time";
  world.step(gamma_ray_ticks - 12);
  EXPECT_LT(height_at(world, 150, id::stone), 5);
  EXPECT_EQ(height_at(world, 170, id::stone), 80);
  EXPECT_TRUE(world.state().creatures.empty());
  world.step(2);
  EXPECT_TRUE(world.state().gamma_rays.empty());
}

}  // namespace
}  // namespace pokeable::falling_sand
