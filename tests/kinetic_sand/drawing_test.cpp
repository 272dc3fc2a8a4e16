// What the toy asks of the GPU, counted on the null device.
#include <gtest/gtest.h>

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
  const auto frames_drawn_in = [&](double seconds) {
    const int before = toy.device().counts().presents;
    toy.play(seconds);
    return toy.device().counts().presents - before;
  };
  toy.play(1.0);
  EXPECT_EQ(frames_drawn_in(2.0), 0);
  toy.slice(crosswise_cut(2.0f));
  EXPECT_GT(frames_drawn_in(12.0), 60);
  EXPECT_EQ(frames_drawn_in(2.0), 0);
}

}  // namespace
}  // namespace pokeable::kinetic_sand
