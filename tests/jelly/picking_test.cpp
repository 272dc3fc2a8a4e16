// Finding the jelly under a pointer.
#include <gtest/gtest.h>

#include "tests/jelly/scenes.h"

namespace pokeable::jelly {
namespace {

/// The piece that a press from above takes hold of, at that distance to the right of the given one.
PieceId grabbed_beside(const JellyWorld& world, const Piece& piece, float distance) {
  const glm::vec3 edge = std::ranges::max(piece.drawn_vertices(), {}, &glm::vec3::x);
  const std::optional<Spot> spot = pick_to_grab(world.pieces(), edge + glm::vec3(distance, 5.0f, 0.0f), -up);
  return spot ? spot->piece : 0;
}

TEST(Picking, APressThatJustMissesTheCubeGrabsNothing) {
  const JellyWorld world;
  const Piece& cube = world.pieces()[0];
  EXPECT_EQ(grabbed_beside(world, cube, -0.05f), cube.id);
  EXPECT_EQ(grabbed_beside(world, cube, 0.05f), 0);
}

TEST(Picking, APressThatJustMissesACrumbGrabsIt) {
  JellyWorld world;
  Player player(world);
  player.slice({0.35f, 0.8f, 0.35f}, glm::normalize(glm::vec3(1.0f)));
  ASSERT_EQ(world.piece_count(), 2);
  const Piece& crumb = player.smallest();
  keep_only(world, crumb);
  EXPECT_EQ(grabbed_beside(world, crumb, 0.05f), crumb.id);
  EXPECT_EQ(grabbed_beside(world, crumb, 0.15f), 0);
}

}  // namespace
}  // namespace pokeable::jelly
