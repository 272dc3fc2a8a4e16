#include <gtest/gtest.h>

#include "kinetic_sand/play/demo.h"
#include "tests/kinetic_sand/hosted_toy.h"

namespace pokeable::kinetic_sand {
namespace {

std::string hash_frozen_at(double time_s) {
  return HostedToy({.demo = true, .frozen_time_s = time_s}).hash();
}

TEST(Demo, ReachesTheSameStateAtAnyFrameRate) {
  const std::string expected = hash_frozen_at(3.0);
  ASSERT_NE(expected, hash_frozen_at(0.0));
  for (const int frames_per_second : {1, 15, 60, 144}) {
    HostedToy toy({.demo = true});
    toy.play(3.0, frames_per_second);
    EXPECT_EQ(toy.inspect()["tick"].number(), 3.0 * ticks_per_second);
    EXPECT_EQ(toy.hash(), expected) << "at " << frames_per_second << " frames a second";
  }
}

TEST(Demo, RepeatsItselfLoopAfterLoop) {
  const std::string expected = hash_frozen_at(3.0);
  for (const int frames_per_second : {1, 15}) {
    HostedToy toy({.demo = true});
    toy.play(3.0, frames_per_second);
    for (int loop = 1; loop <= 3; ++loop) {
      toy.play(4.0, frames_per_second);
      EXPECT_EQ(toy.hash(), expected) << "in loop " << loop << " at " << frames_per_second;
    }
    EXPECT_EQ(toy.device().error_count(), 0);
  }
}

TEST(Demo, SurvivesAFrameLongerThanItsLoop) {
  HostedToy toy({.demo = true});
  toy.frame(3.75);
  toy.frame(6.75);
  EXPECT_EQ(toy.hash(), hash_frozen_at(2.5));
}

TEST(Demo, EndsAsItBeganAndWrapsItsTime) {
  EXPECT_EQ(hash_frozen_at(3.999), hash_frozen_at(0.0));
  EXPECT_EQ(hash_frozen_at(9.5), hash_frozen_at(1.5));
}

TEST(Demo, KnifeEntersOnceTheLoafHasSettledAndTheFaceCracksBeforeItFalls) {
  SandWorld world(Demo::setup(1));
  KnifeHand hand(world);
  Demo demo(world, hand, 1);
  demo.seek(0.5);
  EXPECT_EQ(world.loaf_squash(), 0.0f);
  EXPECT_FALSE(demo.staging().knife);
  demo.seek(0.52);
  ASSERT_TRUE(demo.staging().knife);
  EXPECT_GT(demo.staging().knife->tip_cm.x, loaf_half_size_cm.x);
  demo.seek(1.0);
  EXPECT_EQ(demo.staging().knife->tip_cm.y, 0.0f);
  demo.seek(1.2);
  EXPECT_FALSE(world.knife().is_down());
  EXPECT_EQ(world.knife().cleanest_cut(), 1.0f);
  demo.seek(1.8);
  EXPECT_TRUE(
      std::ranges::any_of(world.rubble().clumps(), [](const Clump& clump) { return clump.crack > 0.1f; }));
  EXPECT_EQ(world.rubble().count(ClumpState::free), 0);
}

TEST(Demo, CutsAndCrumblesRealSand) {
  HostedToy toy({.demo = true});
  const Value fresh_mass = toy.inspect()["massByColour"];
  toy.call("seek", {1.5});
  EXPECT_EQ(toy.slices(), 1.0);
  EXPECT_EQ(toy.call("state").value["clumpsFalling"].number(), 0.0) << "the face is still on show";
  toy.call("seek", {3.4});
  EXPECT_GT(toy.inspect()["disturbed"].number(), 15.0);
  EXPECT_EQ(toy.inspect()["massByColour"], fresh_mass);
}

}  // namespace
}  // namespace pokeable::kinetic_sand
