#include <set>

#include "falling_sand/sim/creatures/neighbours.h"
#include "tests/falling_sand/probes.h"

namespace pokeable::falling_sand {
namespace {

class Creatures : public testing::Test {
 protected:
  /// The box round everywhere that the first creature goes in that time. It must live through it.
  Spread range_over(int ticks) {
    Spread range;
    for (int tick = 0; tick < ticks; ++tick) {
      world.step();
      if (world.state().creatures.empty()) {
        ADD_FAILURE() << "It died at tick " << tick;
        break;
      }
      range.first = glm::min(range.first, cell_of(world.state().creatures[0].position));
      range.last = glm::max(range.last, cell_of(world.state().creatures[0].position));
    }
    return range;
  }
  bool dies_within(int ticks) {
    return happens_within(world, ticks, [&] { return world.state().creatures.empty(); });
  }

  World world{{160, 120}, 1, calm};
};

TEST_F(Creatures, AnAntClimbsSmallStepsAndTurnsAtWallsAndLedges) {
  world.fill(id::stone, {40, 80}, {40, 2});
  world.fill(id::stone, {60, 78}, {20, 2});
  world.fill(id::stone, {75, 60}, {5, 18});
  world.add_creature(Species::ant, {50, 79});
  const Spread range = range_over(6000);
  EXPECT_EQ(range.first, Point(40, 77));
  EXPECT_EQ(range.last, Point(74, 79));
}

TEST_F(Creatures, AnAntFallsWhenTheGroundGivesWay) {
  lay(world, id::stone, 1, 60);
  world.add_creature(Species::ant, {80, 58});
  EXPECT_EQ(range_over(100).last.y, 58);
  world.flood(id::empty, {0, 59});
  EXPECT_EQ(range_over(100).last.y, 119);
}

TEST_F(Creatures, AnAntDrownsInWaterAndBurnsInLava) {
  for (const auto& [liquid, ticks] : {std::pair(id::water, 200), {id::lava, 30}}) {
    world.clear();
    lay(world, liquid, 20);
    world.add_creature(Species::ant, {80, 95});
    EXPECT_TRUE(dies_within(ticks));
  }
}

TEST_F(Creatures, ABirdWheelsThroughTheSkyClearOfTheGroundAndTheTop) {
  lay(world, id::stone, 30);
  world.add_creature(Species::bird, {80, 40});
  const Spread range = range_over(6000);
  EXPECT_GT(range.last.x - range.first.x, 80);
  EXPECT_GT(range.last.y - range.first.y, 15);
  EXPECT_GT(range.first.y, 3);
  EXPECT_LT(range.last.y, 86);
}

TEST_F(Creatures, AFishSwimsInWaterAndDiesInAir) {
  lay(world, id::water, 40);
  world.add_creature(Species::fish, {80, 100});
  const Spread range = range_over(3000);
  EXPECT_GT(range.last.x - range.first.x, 50);
  EXPECT_GE(range.first.y, 80);
  world.flood(id::empty, {0, 119});
  EXPECT_TRUE(dies_within(220));
}

TEST_F(Creatures, FishEatAlgae) {
  const auto algae_left_by = [&](int fish) {
    world.reset({60, 20}, 1);
    world.set_settings({.growth_rate = 0.0f});
    lay(world, id::water, 8);
    world.fill(id::algae, {20, 14}, {20, 2});
    for (int number = 0; number < fish; ++number) {
      world.add_creature(Species::fish, {10 + number, 16});
    }
    world.step(2000);
    return count(world, id::algae);
  };
  EXPECT_EQ(algae_left_by(0), 40);
  EXPECT_LT(algae_left_by(4), 25);
}

TEST_F(Creatures, NoneIsAddedOutsideTheWorldOrPastTheLimit) {
  EXPECT_FALSE(world.add_creature(Species::bird, {160, 5}));
  for (std::size_t number = 0; number < decltype(State::creatures)::capacity; ++number) {
    ASSERT_TRUE(world.add_creature(Species::bird, {80, 60}));
  }
  EXPECT_FALSE(world.add_creature(Species::bird, {80, 60}));
}

TEST(NeighbourQuery, FindsExactlyThoseWithinItsBoundedRadius) {
  constexpr Point size{300, 170};
  Random random(1);
  const auto anywhere = [&] {
    return Fine(random.below(size.x * fine_cell), random.below(size.y * fine_cell));
  };
  Neighbours neighbours(size, 400);
  neighbours.add({.nature = 999, .position = anywhere()});
  neighbours.clear();
  std::vector<Creature> all;
  for (std::uint32_t number = 0; number < 400; ++number) {
    all.push_back({.nature = number, .position = anywhere()});
    neighbours.add(all.back());
  }
  for (int radius = -1; radius < 100; ++radius) {
    const Fine centre = radius % 3 == 0 ? all[radius].position : anywhere();
    std::multiset<std::uint32_t> expected;
    for (const Creature& creature : all) {
      const double cells = glm::length(glm::dvec2(creature.position - centre)) / fine_cell;
      if (cells <= std::min(radius, Neighbours::longest_radius)) expected.insert(creature.nature);
    }
    std::multiset<std::uint32_t> found;
    neighbours.for_each_within(centre, radius,
                               [&](const Creature& creature) { found.insert(creature.nature); });
    EXPECT_EQ(found, expected) << "radius " << radius;
  }
}

}  // namespace
}  // namespace pokeable::falling_sand
