// Falling Sand's threads, for ThreadSanitizer to watch.
#include <gtest/gtest.h>

#include "tests/falling_sand/scenes.h"

namespace pokeable::falling_sand {
namespace {

std::uint64_t hash_after_play(int threads) {
  World world({230, 150}, 3, {}, {.threads = threads});
  Random random(4);
  splatter(world, every_material(world), 1);
  for (int turn = 0; turn < 60; ++turn) {
    if (turn == 30) {
      world.generate(2);
      set_ablaze(world);
    }
    meddle(world, random);
    world.step(5);
  }
  return world.hash();
}

TEST(ThreadedStep, GivesTheSameWorldWithNoRace) {
  const std::uint64_t alone = hash_after_play(1);
  EXPECT_EQ(hash_after_play(2), alone);
  EXPECT_EQ(hash_after_play(5), alone);
}

}  // namespace
}  // namespace pokeable::falling_sand
