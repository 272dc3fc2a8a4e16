#include "tests/falling_sand/probes.h"

namespace pokeable::falling_sand {
namespace {

TEST(Landscape, TheSeedAloneDecidesIt) {
  World world({200, 120});
  world.generate(7);
  const std::uint64_t first = world.hash();
  world.step(30);
  world.generate(8);
  EXPECT_NE(world.hash(), first);
  world.generate(7);
  EXPECT_EQ(world.hash(), first);
}

TEST(Landscape, HasSoilOverStoneALakeTreesAndCreaturesInAnyWindow) {
  for (const Point size : {usual_size, Point(330, 600), Point(800, 250), Point(296, 169)}) {
    for (std::uint32_t seed = 0; seed < 8; ++seed) {
      SCOPED_TRACE(testing::Message() << size.x << "x" << size.y << ", seed " << seed);
      World world(size);
      world.generate(seed);
      EXPECT_LT(spread_of(world, id::soil).middle.y, spread_of(world, id::stone).middle.y);
      for (const MaterialId material : {id::water, id::wood, id::leaves, id::grass, id::cloud}) {
        EXPECT_GT(count(world, material), 10) << world.materials()[material].name;
      }
      for (const Species species : {Species::ant, Species::bird, Species::fish}) {
        EXPECT_GT(count_creatures(world, species), 2);
      }
    }
  }
}

TEST(Landscape, IsAliveAfterTenMinutesAndNeitherFloodedNorBurntOut) {
  World world(usual_size);
  world.generate(1);
  const std::vector<int> before = world.counts();
  const std::size_t creatures = world.state().creatures.size();
  world.step(10 * 60 * ticks_per_second);

  EXPECT_NEAR(count(world, id::water), before[id::water], 0.3 * before[id::water]);
  for (const MaterialId material : {id::wood, id::leaves, id::grass, id::cloud, id::algae}) {
    EXPECT_GT(count(world, material), before[material] / 2) << world.materials()[material].name;
  }
  EXPECT_GT(4 * world.state().creatures.size(), 3 * creatures);
  for (const Species species : {Species::ant, Species::bird, Species::fish}) {
    EXPECT_GT(count_creatures(world, species), 2);
  }
  EXPECT_TRUE(appears_within(world, 600, id::rain));
}

}  // namespace
}  // namespace pokeable::falling_sand
