// Fire, heat, water and acid.
#include "tests/falling_sand/probes.h"

namespace pokeable::falling_sand {
namespace {

class Reactions : public testing::Test {
 protected:
  /// One layer on another, on the floor.
  void stack(MaterialId lower, MaterialId upper) {
    world.clear();
    lay(world, lower, 6);
    lay(world, upper, 4, 6);
  }
  Heat heat_at(Point place) const { return world.state().grid.heat[world.state().grid.index(place)]; }

  World world{{40, 80}, 1, calm};
};

TEST_F(Reactions, FireAndLavaLightEveryFuelAndItBurnsAway) {
  for (const MaterialId heat : {id::fire, id::lava}) {
    for (const MaterialId fuel : {id::oil, id::wood, id::leaves, id::seeds, id::plant}) {
      stack(fuel, heat);
      const auto is_mostly_gone = [&] { return count(world, fuel) < 24; };
      EXPECT_TRUE(happens_within(world, 2500, is_mostly_gone)) << int{heat} << " on " << int{fuel};
    }
  }
}

TEST_F(Reactions, FireRunsThroughGrass) {
  lay(world, id::soil, 4);
  lay(world, id::grass, 1, 4);
  world.step(600);
  const int grown = count(world, id::grass);
  world.paint(id::fire, {0, 74}, {3, 74}, 2);
  EXPECT_TRUE(happens_within(world, 600, [&] { return count(world, id::grass) < grown / 2; }));
}

TEST_F(Reactions, LeavesCatchFasterThanWood) {
  const auto left_of = [&](MaterialId fuel) {
    stack(fuel, id::fire);
    world.step(40);
    return count(world, fuel);
  };
  EXPECT_LT(left_of(id::leaves) + 40, left_of(id::wood));
}

TEST_F(Reactions, FireLeavesWhatIsNotFuel) {
  for (const MaterialId material : {id::sand, id::stone, id::soil, id::dirt, id::rock}) {
    stack(material, id::fire);
    world.step(200);
    EXPECT_EQ(count(world, material), 240);
  }
}

TEST_F(Reactions, AFlameRisesCoolsAndLeavesSmokeThatClears) {
  world.fill(id::fire, {10, 70}, {20, 10});
  const auto mean_tone = [&] {
    const std::vector<Point> flames = places_of(world, id::fire);
    double sum = 0.0;
    for (const Point place : flames) {
      sum += world.state().grid[place].tone;
    }
    return sum / static_cast<double>(flames.size());
  };
  const double at_first = mean_tone();
  world.step(12);
  EXPECT_LT(mean_tone(), 0.7 * at_first);
  EXPECT_LT(spread_of(world, id::fire).middle.y, 70.0);
  world.fill(id::stone, {0, 0}, {40, 1});
  EXPECT_TRUE(vanishes_within(world, 100, id::fire));
  EXPECT_GT(count(world, id::smoke), 20);
  EXPECT_TRUE(vanishes_within(world, 1000, id::smoke));
}

TEST_F(Reactions, BurningOilSmokes) {
  lay(world, id::oil, 6);
  world.paint(id::fire, {20, 74}, {20, 74}, 1);
  EXPECT_TRUE(happens_within(world, 300, [&] { return count(world, id::smoke) > 100; }));
}

TEST_F(Reactions, WaterAndRainPutFireOut) {
  const auto embers_under = [&](MaterialId cover) {
    world.clear();
    lay(world, id::wood, 1);
    world.paint(id::fire, {0, 79}, {39, 79}, 0);
    lay(world, cover, 8, 1);
    world.step(20);
    return std::ranges::count_if(places_of(world, id::fire), [](Point place) { return place.y == 79; });
  };
  EXPECT_EQ(embers_under(id::empty), 40);
  EXPECT_EQ(embers_under(id::water), 0);
  EXPECT_EQ(embers_under(id::rain), 0);
}

TEST_F(Reactions, WaterOnLavaBoilsAndLeavesStone) {
  lay(world, id::lava, 1);
  world.step(5);
  lay(world, id::water, 4, 1);
  EXPECT_TRUE(appears_within(world, 10, id::steam));
  EXPECT_TRUE(vanishes_within(world, 100, id::lava));
  EXPECT_GT(count(world, id::stone), 35);
}

TEST_F(Reactions, LavaPlungesIntoWaterBoilsItAndSinksAsRock) {
  lay(world, id::water, 40);
  world.fill(id::lava, {14, 20}, {12, 12});
  const auto is_under_water = [](Point place) { return place.y > 46; };
  EXPECT_TRUE(happens_within(
      world, 100, [&] { return std::ranges::any_of(places_of(world, id::lava), is_under_water); }));
  EXPECT_GT(count(world, id::steam), 10);
  world.step(600);
  EXPECT_GT(count(world, id::rock), 100);
  EXPECT_GT(spread_of(world, id::rock).middle.y, 72.0);
}

TEST_F(Reactions, LavaSpitsFireAndCoolsInTheOpen) {
  lay(world, id::lava, 1);
  EXPECT_TRUE(appears_within(world, 60, id::fire));
  EXPECT_TRUE(vanishes_within(world, 12000, id::lava));
  EXPECT_EQ(count(world, id::stone), 40);
}

TEST_F(Reactions, LavaBoilsRain) {
  stack(id::lava, id::rain);
  EXPECT_TRUE(appears_within(world, 5, id::steam));
}

TEST_F(Reactions, IceSlowlyFreezesWaterThatTouchesIt) {
  stack(id::ice, id::water);
  world.step(30);
  EXPECT_GT(count(world, id::water), 140);
  EXPECT_TRUE(vanishes_within(world, 8000, id::water));
  EXPECT_EQ(count(world, id::ice), 400);
}

TEST_F(Reactions, IceMeltsAtFireAndLava) {
  for (const MaterialId heat : {id::fire, id::lava}) {
    stack(id::ice, heat);
    EXPECT_TRUE(happens_within(world, 30, [&] { return count(world, id::ice) < 225; }));
  }
}

TEST_F(Reactions, HeatThroughAStoneFloorMeltsBoilsLightsAndDries) {
  for (const auto& [material, result] : {std::pair(id::ice, id::water),
                                         {id::water, id::steam},
                                         {id::oil, id::fire},
                                         {id::wood, id::fire},
                                         {id::leaves, id::fire},
                                         {id::plant, id::fire},
                                         {id::tnt, id::fire},
                                         {id::wet_soil, id::soil}}) {
    stack(id::lava, id::stone);
    lay(world, material, 3, 7);
    const auto has_begun = [&] { return count(world, result) > 40 || count(world, material) < 80; };
    EXPECT_TRUE(happens_within(world, 500, has_begun)) << int{material};
    EXPECT_GT(count(world, result), 0) << int{material};
  }
}

TEST_F(Reactions, HeatConductsFurtherInStoneThanInWoodAndThenFades) {
  const auto heat_beyond = [&](MaterialId conductor) {
    stack(id::lava, id::stone);
    lay(world, conductor, 20, 10);
    world.step(60);
    return heat_at({20, 66});
  };
  const Heat through_wood = heat_beyond(id::wood);
  EXPECT_GT(heat_beyond(id::stone), through_wood + heat_of(50));
  EXPECT_GT(heat_at({20, 72}), heat_at({20, 66}));
  lay(world, id::stone, 6);
  world.step(2000);
  EXPECT_EQ(heat_at({20, 72}), 0);
}

TEST_F(Reactions, SteamRisesThroughWaterAndEscapesAtTheTop) {
  world.set_settings({.ambient_wind = 0.0f, .condensation_rate = 0.0f});
  lay(world, id::water, 30, 2);
  lay(world, id::steam, 2);
  EXPECT_TRUE(happens_within(world, 300, [&] { return spread_of(world, id::steam).middle.y < 45.0; }));
  EXPECT_TRUE(vanishes_within(world, 900, id::steam));
  EXPECT_EQ(count(world, id::water), 1200);
}

TEST_F(Reactions, SteamCondensesUnderALidAndFasterUnderIce) {
  const auto steam_left_under = [&](MaterialId lid) {
    world.clear();
    world.fill(lid, {0, 0}, {40, 4});
    world.fill(id::steam, {0, 4}, {40, 2});
    world.step(50);
    return count(world, id::steam);
  };
  EXPECT_LT(steam_left_under(id::ice), 10);
  EXPECT_GT(steam_left_under(id::stone), 60);
  EXPECT_TRUE(vanishes_within(world, 6000, id::steam));
  EXPECT_EQ(count(world, id::water), 80);
}

TEST_F(Reactions, AcidDissolvesOrganicsAndEarthAndIsSpent) {
  for (const MaterialId material : {id::sand, id::dirt, id::soil, id::wet_soil, id::rock, id::wood,
                                    id::leaves, id::seeds, id::plant, id::ice}) {
    stack(material, id::acid);
    world.step(150);
    EXPECT_LT(count(world, material), 120) << int{material};
    EXPECT_LT(count(world, id::acid), 140) << int{material};
  }
}

TEST_F(Reactions, StoneHoldsAcid) {
  stack(id::stone, id::acid);
  world.step(300);
  EXPECT_EQ(count(world, id::stone), 240);
  EXPECT_EQ(count(world, id::acid), 160);
}

TEST_F(Reactions, FireLavaAndAcidSetOffTntAndWaterDoesNot) {
  for (const MaterialId trigger : {id::fire, id::lava, id::acid, id::water}) {
    stack(id::tnt, trigger);
    EXPECT_EQ(vanishes_within(world, 10, id::tnt), trigger != id::water) << int{trigger};
  }
}

}  // namespace
}  // namespace pokeable::falling_sand
