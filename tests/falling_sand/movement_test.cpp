// What holds of motion in any world.
#include <cmath>
#include <map>

#include "tests/falling_sand/probes.h"

namespace pokeable::falling_sand {
namespace {

/// Gravity either way, from faint to strong, with any wind, and sometimes the strict step.
Settings random_motion(Random& random) {
  return {.gravity = random.between(-1.0f, 2.0f),
          .air_drag = random.between(0.1f, 1.0f),
          .ambient_wind = random.unit(),
          .strict_step = random.chance(0.25f)};
}

TEST(Movement, ConservesEveryMaterialAndKeepsItInBounds) {
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    Random random(seed);
    World world({5 + random.below(120), 5 + random.below(90)}, seed, random_motion(random));
    splatter(world, every_material(world), seed);
    // Gases leave at the top.
    world.fill(id::stone, {0, 0}, {world.size().x, 1});
    const std::vector<int> before = world.counts();
    const std::uint64_t walls = std::ranges::count(world.state().grid.material, wall);
    for (int tick = 0; tick < 150; ++tick) {
      world.step_movement();
      ASSERT_EQ(world.counts(), before) << "seed " << seed << ", tick " << tick;
    }
    EXPECT_EQ(std::ranges::count(world.state().grid.material, wall), walls);
  }
}

TEST(Movement, SplashesAndGustsLoseNothing) {
  World world({120, 160});
  world.fill(id::sand, {10, 0}, {30, 30});
  world.fill(id::water, {70, 0}, {40, 30});
  bool has_flown = false;
  for (int tick = 0; tick < 400; ++tick) {
    if (tick % 50 == 0) world.blow({20, 150}, {40, 145}, 30);
    world.step();
    has_flown |= !world.state().debris.empty();
    ASSERT_EQ(count(world, id::sand), 900);
    ASSERT_EQ(count(world, id::water), 1200);
  }
  EXPECT_TRUE(has_flown);
}

/// `side_of` is 0 in the wall, positive where the world is filled, and negative where it must stay empty.
template <typename Side>
void expect_sealed(Side side_of) {
  constexpr Point size{64, 64};
  // All that moves or grows, but for what is meant to break stone or to set as it.
  constexpr std::array<MaterialId, 17> fillers{
      id::sand, id::water, id::oil,   id::fire,  id::cloud, id::rain,  id::seeds, id::algae, id::dirt,
      id::rock, id::acid,  id::plant, id::grass, id::steam, id::smoke, id::empty, id::tnt};
  for (std::uint32_t seed = 0; seed < 12; ++seed) {
    Random random(seed);
    World world(size, seed, random_motion(random));
    splatter(world, fillers, seed, 80);
    std::vector<Point> sheltered;
    for (int cell = 0; cell < size.x * size.y; ++cell) {
      const Point place(cell % size.x, cell / size.x);
      if (side_of(place) <= 0) world.fill(side_of(place) == 0 ? id::stone : id::empty, place, {1, 1});
      if (side_of(place) < 0) sheltered.push_back(place);
    }
    for (int tick = 0; tick < 200; ++tick) {
      if (tick % 40 == 0) world.blow(size / 2, size / 2 + Point(12.0f * random.signed_vector()), 40);
      world.step();
      for (const Point place : sheltered) {
        ASSERT_EQ(world.material_at(place), air) << "seed " << seed << ", tick " << tick;
      }
      for (const Debris& debris : world.state().debris) {
        ASSERT_GT(side_of(cell_of(debris.position)), 0) << "seed " << seed << ", tick " << tick;
      }
    }
  }
}

TEST(Movement, NothingPassesAStraightWall) {
  for (const int way : {-1, 1}) {
    expect_sealed([&](Point place) { return way * (place.x - 31); });
    expect_sealed([&](Point place) { return way * (place.y - 32); });
  }
}

TEST(Movement, NothingPassesADiagonalWall) {
  for (const int way : {-1, 1}) {
    expect_sealed([&](Point place) { return way * (place.x - place.y); });
    expect_sealed([&](Point place) { return way * (place.x + place.y - 63); });
  }
}

TEST(Movement, NothingDriftsLeftOrRight) {
  constexpr int seeds = 120;
  constexpr Point size{160, 64};
  for (const MaterialId material : {id::sand, id::dirt, id::rock, id::water, id::oil, id::lava, id::acid,
                                    id::smoke, id::steam, id::fire}) {
    double sum = 0.0;
    double squares = 0.0;
    for (std::uint32_t seed = 0; seed < seeds; ++seed) {
      World world(size, seed, calm);
      world.fill(id::stone, {0, 0}, {size.x, 1});
      world.fill(material, {size.x / 2 - 6, 20}, {12, 36});
      for (int tick = 0; tick < 45; ++tick) {
        world.step_movement();
      }
      const double drift = spread_of(world, material).middle.x - (size.x - 1) / 2.0;
      sum += drift;
      squares += drift * drift;
    }
    const double standard_error = std::sqrt(squares) / seeds;
    EXPECT_LT(std::abs(sum / seeds), 3.5 * standard_error) << "material " << int{material};
  }
}

TEST(Movement, TwoGrainsThatWantOnePlaceBothSurviveAndEitherMayWin) {
  int left_wins = 0;
  constexpr int seeds = 200;
  for (std::uint32_t seed = 0; seed < seeds; ++seed) {
    const auto run = [&] {
      World world({3, 2}, seed, calm);
      for (const int x : {0, 2}) {
        world.fill(id::stone, {x, 1}, {1, 1});
        world.fill(id::sand, {x, 0}, {1, 1});
      }
      world.step(6);
      EXPECT_EQ(count(world, id::sand), 2);
      EXPECT_EQ(world.material_at({1, 1}), id::sand);
      return world.material_at({0, 0}) == air;
    };
    const bool left_won = run();
    EXPECT_EQ(run(), left_won);
    left_wins += left_won ? 1 : 0;
  }
  EXPECT_NEAR(left_wins, seeds / 2.0, 25);
}

TEST(Movement, AStrictStepMovesEachCellAtMostOnceAndToANeighbour) {
  constexpr std::array<MaterialId, 5> materials{id::sand, id::water, id::oil, id::smoke, id::rock};
  for (std::uint32_t seed = 0; seed < 10; ++seed) {
    World world({30, 40}, seed, {.gravity = 2.0f, .ambient_wind = 1.0f, .strict_step = true});
    world.fill(id::stone, {0, 0}, {30, 1});
    // Its material and its tone tell each cell from every other.
    State state = world.snapshot();
    Random random(seed);
    for (int number = 0; number < 750; ++number) {
      Cell cell = world.materials().make(materials[number % 5], random.bits());
      cell.tone = static_cast<std::uint8_t>(number / 5);
      state.grid.set(state.grid.index({random.below(30), 1 + random.below(39)}), cell);
    }
    world.restore(state);
    int moves = 0;
    std::map<std::pair<int, int>, Point> last_places;
    for (int tick = 0; tick < 80; ++tick) {
      for (const MaterialId material : materials) {
        for (const Point place : places_of(world, material)) {
          const auto entry = last_places.try_emplace({material, world.state().grid[place].tone}, place).first;
          const Point stride = glm::abs(place - std::exchange(entry->second, place));
          ASSERT_LE(std::max(stride.x, stride.y), 1) << "seed " << seed << ", tick " << tick;
          moves += stride != Point(0) ? 1 : 0;
        }
      }
      world.step_movement();
    }
    EXPECT_GT(moves, 3000);
  }
}

TEST(Movement, NothingLeapsThroughFoliageInAStrictStep) {
  constexpr int canopy_bottom = 15;
  for (const bool is_strict : {false, true}) {
    for (const MaterialId material : {id::sand, id::seeds, id::rain}) {
      World world({20, 60}, 1, {.ambient_wind = 0.0f, .strict_step = is_strict});
      world.fill(id::leaves, {0, canopy_bottom - 5}, {20, 5});
      // Sand sifts only through leaves that have grown on a tree.
      State state = world.snapshot();
      for (const Point place : places_of(world, id::leaves)) {
        state.grid.motion[state.grid.index(place)] |= motion::lively;
      }
      world.restore(state);
      world.fill(material, {0, 5}, {20, 2});
      world.step(20);
      const auto is_beneath = [](Point place) { return place.y >= canopy_bottom; };
      EXPECT_EQ(std::ranges::any_of(places_of(world, material), is_beneath), !is_strict) << int{material};
    }
  }
}

TEST(Movement, AGrainSpeedsUpAsItFalls) {
  World world({1, 400}, 1, calm);
  world.fill(id::sand, {0, 0}, {1, 1});
  world.step(10);
  const int first_drop = spread_of(world, id::sand).first.y;
  world.step(10);
  EXPECT_GT(spread_of(world, id::sand).first.y - first_drop, 1.3 * first_drop);
}

TEST(Movement, NegativeGravityPilesSandOnTheCeilingAndNoGravityHoldsIt) {
  World world({60, 60}, 1, {.gravity = 0.0f, .ambient_wind = 0.0f});
  world.fill(id::sand, {25, 25}, {10, 10});
  world.step(60);
  EXPECT_EQ(spread_of(world, id::sand).first, Point(25, 25));
  EXPECT_EQ(spread_of(world, id::sand).last, Point(34, 34));
  world.set_settings({.gravity = -1.0f});
  world.step(200);
  EXPECT_EQ(count(world, id::sand), 100);
  EXPECT_LT(spread_of(world, id::sand).last.y, 10);
}

TEST(Movement, FixedMaterialsHangInTheAir) {
  for (const MaterialId material : {id::stone, id::soil, id::wood, id::leaves, id::ice, id::tnt}) {
    World world({20, 20});
    world.fill(material, {5, 5}, {4, 4});
    const std::vector<Point> before = places_of(world, material);
    world.step(100);
    EXPECT_EQ(places_of(world, material), before);
  }
}

TEST(Snapshots, AreIndependentOfTheWorldAndGiveTheSameFuture) {
  World world({90, 60});
  world.generate(2);
  world.call_meteor({40, 50});
  world.step(15);
  State snapshot = world.snapshot();
  const std::uint64_t then = world.hash();
  world.step(100);
  const std::uint64_t later = world.hash();
  EXPECT_NE(later, then);
  EXPECT_EQ(hash_of(snapshot), then);

  World other({7, 7});
  other.restore(snapshot);
  std::ranges::fill(snapshot.grid.material, id::lava);
  other.step(100);
  EXPECT_EQ(other.hash(), later);
  EXPECT_EQ(world.hash(), later);
}

}  // namespace
}  // namespace pokeable::falling_sand
