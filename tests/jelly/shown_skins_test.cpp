// The jelly as it is drawn between ticks.
#include "jelly/view/shown_skins.h"

#include <gtest/gtest.h>

#include "tests/jelly/hosted_jelly.h"
#include "tests/jelly/scenes.h"

namespace pokeable::jelly {
namespace {

constexpr glm::vec3 corner{0.45f, 0.45f, 0.45f};

TEST(ShownSkins, TumblingPieceIsShownHalfwayBetweenTicks) {
  JellyWorld world(CubeSize::small, 1, weightless);
  Piece& piece = world.pieces()[0];
  disturb(piece, [](const glm::vec3& position) {
    return NodeState{position + up, 3.0f * up + 4.0f * glm::cross(up, position)};
  });
  ShownSkins skins;
  skins.follow(world.pieces(), {.lag_ticks = 0.01f});
  const glm::vec3 before = piece.skin().place(corner).position;
  world.step();
  const glm::vec3 after = piece.skin().place(corner).position;
  ASSERT_GT(glm::distance(before, after), 0.02f);

  skins.follow(world.pieces(), {.lag_ticks = 0.5f, .share = 0.5f});
  EXPECT_LT(glm::distance(skins.of(piece).place(corner).position, 0.5f * (before + after)), 1e-5f);
  EXPECT_LT(glm::distance(skins.offset_at(piece, corner), 0.5f * (before - after)), 1e-5f);
  skins.follow(world.pieces(), {});
  EXPECT_EQ(skins.of(piece).place(corner).position, after);
}

TEST(ShownSkins, SlowMotionDrawsBetweenTicksUntilTheJellyIsAtRest) {
  HostedJelly toy;
  toy.call("set", {"slowMotion", true});
  toy.call("fling", {0.0, 0.0, 6.0, 0.0});
  EXPECT_EQ(toy.frames_drawn_in(1.0), 60);
  toy.call("step", {15.0});
  toy.play(0.1);
  EXPECT_EQ(toy.frames_drawn_in(1.0), 0);
  EXPECT_EQ(toy.device().error_count(), 0);
}

}  // namespace
}  // namespace pokeable::jelly
