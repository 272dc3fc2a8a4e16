// What the toy asks of the GPU, counted on the null device.
#include <gtest/gtest.h>

#include "kinetic_sand/view/clump_table.h"
#include "tests/kinetic_sand/hosted_toy.h"

namespace pokeable::kinetic_sand {
namespace {

TEST(Drawing, CreatesNothingAndMakesNoErrorThroughACollapse) {
  HostedToy toy;
  const gpu::NullDevice::Counts at_start = toy.device().counts();
  const glm::vec2 from = toy.project({10.9f, loaf_top_cm, 1.5f});
  toy.play(6.0, 60, drag_events(from, toy.project({-13.0f, loaf_top_cm, 1.5f})));
  ASSERT_GT(toy.inspect()["disturbed"].number(), 15.0);
  toy.call("newBlock");
  toy.play(1.0);

  EXPECT_GT(toy.device().counts().presents, at_start.presents + 120);
  EXPECT_EQ(toy.device().counts().creations, at_start.creations);
  EXPECT_EQ(toy.device().error_count(), 0);
}

TEST(Drawing, DemoCreatesNothingAndMakesNoErrorAtAnyQuality) {
  for (const Quality quality : {Quality::low, Quality::medium, Quality::high}) {
    HostedToy toy({.demo = true, .quality = quality});
    const int at_start = toy.device().counts().creations;
    toy.play(4.4, 15);
    EXPECT_EQ(toy.device().counts().creations, at_start);
    EXPECT_EQ(toy.device().error_count(), 0);
  }
}

TEST(Drawing, StopsWhileTheSandIsAtRest) {
  HostedToy toy;
  toy.play(1.0);
  EXPECT_EQ(toy.frames_drawn_in(2.0), 0);
  toy.slice(crosswise_cut(2.0f));
  EXPECT_GT(toy.frames_drawn_in(12.0), 60);
  EXPECT_EQ(toy.frames_drawn_in(2.0), 0);
}

TEST(Drawing, SlowMotionDrawsBetweenTicksUntilTheSandIsAtRest) {
  HostedToy toy;
  toy.call("set", {"slowMotion", true});
  toy.slice(lengthwise_cut(3.0f));
  EXPECT_EQ(toy.frames_drawn_in(1.0), 60);
  toy.call("step", {12.0});
  toy.play(0.1);
  EXPECT_EQ(toy.frames_drawn_in(1.0), 0);
}

TEST(Drawing, SlidingBlockIsNotSentAgainOnEachFrame) {
  HostedToy toy;
  toy.slice(crosswise_cut(loaf_half_size_cm.x - 0.5f));
  toy.play(0.05);
  const std::uint64_t before = toy.device().counts().bytes_written;
  ASSERT_EQ(toy.frames_drawn_in(0.1), 6);
  EXPECT_LT((toy.device().counts().bytes_written - before) / 6, 150'000U);
}

TEST(Drawing, FallingClumpRewoundByATickIsWhereItWas) {
  SandWorld world;
  Player player(world);
  player.make(lengthwise_cut(3.0f));
  player.wait_until([&] { return world.rubble().count(ClumpState::free) > 50; });
  const std::vector<Clump> before(world.rubble().clumps().begin(), world.rubble().clumps().end());
  world.step();
  float furthest_cm = 0.0f;
  for (std::size_t index = 0; index < before.size(); ++index) {
    const Clump& clump = world.rubble().clumps()[index];
    if (before[index].state != ClumpState::free || clump.state != ClumpState::free) continue;
    furthest_cm = std::max(furthest_cm, glm::distance(clump.position_cm, before[index].position_cm));
    const Clump earlier = rewound(clump, tick_s);
    ASSERT_LT(glm::distance(earlier.position_cm, before[index].position_cm), 1e-4f);
    ASSERT_LT(glm::length(earlier.rotation - before[index].rotation), 1e-4f);
  }
  EXPECT_GT(furthest_cm, 0.02f);
}

}  // namespace
}  // namespace pokeable::kinetic_sand
