// The reference step and the fast one agree bit for bit, however the fast one is run.
#include <gtest/gtest.h>

#include <list>

#include "tests/falling_sand/scenes.h"

namespace pokeable::falling_sand {
namespace {

constexpr Engine reference{.is_reference = true};

/// Runs the same script on a world for each engine, and compares them after every turn.
template <typename Turn>
void expect_agreement(Point size, const Settings& settings, const std::vector<Engine>& engines, int turns,
                      Turn turn) {
  std::list<World> worlds;
  for (const Engine& engine : engines) {
    worlds.emplace_back(size, 5, settings, engine);
  }
  for (int number = 0; number < turns; ++number) {
    int engine = 0;
    for (World& world : worlds) {
      turn(world, number);
      ASSERT_EQ(world.hash(), worlds.front().hash())
          << "engine " << engine << " at turn " << number << " in " << size.x << "x" << size.y;
      ++engine;
    }
  }
}

/// Busy for a while, and then left to fall asleep.
void meddle_then_rest(World& world, int turn) {
  Random random(static_cast<std::uint32_t>(turn + 1000 * world.size().x));
  if (turn == 0) splatter(world, every_material(world), random.bits());
  if (turn % 50 < 12) meddle(world, random);
  world.step(4);
}

TEST(Engines, AgreeAtSizesThatFitNoTileOrLane) {
  for (const Point size : {Point(1, 1), Point(1, 40), Point(37, 1), Point(2, 3), Point(16, 16), Point(17, 33),
                           Point(64, 48), Point(95, 61), Point(131, 50)}) {
    expect_agreement(size, {}, {reference, {}, {.tiles_sleep = false}}, 70, meddle_then_rest);
  }
}

TEST(Engines, AgreeOnOneToEightThreads) {
  std::vector<Engine> engines{reference};
  for (int threads = 1; threads <= 8; ++threads) {
    engines.push_back({.tiles_sleep = threads != 5, .threads = threads});
  }
  expect_agreement({531, 139}, {}, engines, 16, meddle_then_rest);
}

TEST(Engines, AgreeUnderAnySettings) {
  for (std::uint32_t seed = 0; seed < 24; ++seed) {
    Random random(seed);
    Settings settings;
    for (const SettingInfo& info : setting_infos()) {
      const float beyond = 0.25f * (info.max - info.min);
      info.write(settings, info.is_switch() ? random.between(-1, 1)
                                            : random.between(info.min - beyond, info.max + beyond));
    }
    if (seed == 0) settings.gravity = 0.0f;
    expect_agreement({50 + static_cast<int>(seed), 47}, settings, {reference, {}}, 55, meddle_then_rest);
  }
}

TEST(Engines, AgreeWhileInertMatterFallsAsleep) {
  constexpr std::array<MaterialId, 7> inert{id::sand, id::water, id::oil,  id::stone,
                                            id::rock, id::dirt,  id::empty};
  for (const Point size : {Point(300, 40), Point(90, 90), Point(161, 70)}) {
    expect_agreement(size, calm, {reference, {}}, 120, [&](World& world, int turn) {
      if (turn % 40 == 0)
        splatter(world, inert, static_cast<std::uint32_t>(turn + size.x), turn == 0 ? 40 : 2);
      world.step(10);
    });
  }
}

TEST(Engines, AgreeOnALandscape) {
  expect_agreement({240, 135}, {}, {reference, {}}, 60, [](World& world, int turn) {
    if (turn == 0) world.generate(3);
    world.step(15);
  });
}

TEST(Engines, ASettledWorldSleeps) {
  for (const MaterialId material : {id::sand, id::water}) {
    World world({200, 100});
    half_fill_top(world, material);
    world.step(10);
    EXPECT_GT(world.awake_tiles(), 40);
    world.step(900);
    EXPECT_EQ(world.awake_tiles(), 0);
    const std::uint64_t revision = world.revision(true);
    world.step(50);
    EXPECT_EQ(world.revision(true), revision);
  }
}

}  // namespace
}  // namespace pokeable::falling_sand
