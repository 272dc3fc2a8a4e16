// Merging and remoulding.
#include <gtest/gtest.h>

#include "tests/jelly/soundness.h"

namespace pokeable::jelly {
namespace {

/// Cuts off the right-hand third, and leaves it beside the rest.
void cut_off_a_third(Player& player) {
  player.slice({0.2f, 0.5f, 0.0f}, {1.0f, 0.0f, 0.0f});
  player.wait_for_rest();
}

TEST(Smoosh, APieceDroppedOnAnotherKeepsItsShapeAndInnerColours) {
  JellyWorld world;
  Player player(world);
  cut_off_a_third(player);
  player.smoosh(player.smallest(), player.largest());
  ASSERT_EQ(world.piece_count(), 1);
  const Piece& merged = player.largest();
  EXPECT_FALSE(merged.knows_its_home);
  // The third stands on top, so there is jelly well above the cube, and it came from the cube's right side.
  int above = 0;
  for (const Lattice::Cell& cell : merged.body.lattice().cells()) {
    if (cell.rest().y < 1.15f || cell.fill < 0.5f) continue;
    ++above;
    EXPECT_GT(merged.shape.grain(cell.rest()).material().x, 0.3f);
  }
  EXPECT_GT(above, 50);
  expect_sound_rest(world);
}

TEST(Smoosh, FruitNeitherMultipliesNorVanishesOverManyCutsAndMerges) {
  JellyWorld world(CubeSize::small);
  Player player(world);
  const std::vector<Inclusion> at_first = player.largest().inclusions;
  for (int round = 0; round < 5; ++round) {
    player.dice(8);
    player.smoosh_everything();
    ASSERT_EQ(world.piece_count(), 1);
  }
  const std::vector<Inclusion>& at_last = player.largest().inclusions;
  EXPECT_LE(std::ranges::count(at_last, Inclusion::Kind::bubble, &Inclusion::kind), 56);
  for (const Inclusion& fruit : at_first) {
    if (fruit.kind == Inclusion::Kind::bubble) continue;
    const auto parts = std::ranges::count(at_last, fruit.origin, &Inclusion::origin);
    EXPECT_GE(parts, 1);
    EXPECT_LE(parts, 10);
  }
}

TEST(Smoosh, TheSeamClosesInHalfASecond) {
  JellyWorld world;
  Player player(world);
  cut_off_a_third(player);
  player.smoosh(player.smallest(), player.largest());
  player.wait(0.25f);
  EXPECT_NEAR(player.largest().seam, 0.5f, 0.1f);
  player.wait(0.27f);
  EXPECT_EQ(player.largest().seam, 0.0f);
}

TEST(Smoosh, AHalfThatIsTappedBesideItsOwnHealsIntoTheCube) {
  JellyWorld world;
  const std::size_t cube_vertices = world.pieces()[0].mesh.vertices.size();
  Player player(world);
  player.slice({0.05f, 0.5f, 0.0f}, {1.0f, 0.0f, 0.0f});
  player.wait_for_rest();
  world.lift(spot_near(player.smallest(), up));
  world.put_down(0);
  player.wait(0.5f);
  ASSERT_EQ(world.piece_count(), 1);
  EXPECT_EQ(player.largest().mesh.vertices.size(), cube_vertices);
  expect_sound_rest(world);
}

TEST(Smoosh, AChunkIsTurnedToShowItsTornSideAndStillHealsIntoItsHollow) {
  JellyWorld world;
  const std::size_t cube_vertices = world.pieces()[0].mesh.vertices.size();
  Player player(world);
  const Spot corner = spot_near(player.largest(), {0.5f, 1.0f, 0.5f});
  world.pinch(corner);
  player.move_hand(Player::way_out(corner) * 1.4f, 0.6f);
  player.wait(1.0f);
  ASSERT_EQ(world.piece_count(), 2);
  const Body& chunk = player.smallest().body;
  const glm::vec3 torn_side = chunk.rotation() * glm::normalize(chunk.rest_centre() - corner.rest);
  EXPECT_GT(torn_side.y, 0.3f);
  EXPECT_GT(torn_side.z, 0.5f);

  player.move_hand(corner.position + 0.1f - world.hand().position(), 0.5f);
  world.put_down(0);
  player.wait(1.0f);
  ASSERT_EQ(world.piece_count(), 1);
  EXPECT_EQ(player.largest().mesh.vertices.size(), cube_vertices);
}

TEST(Smoosh, PiecesThatRestTogetherMergeAfterThreeSecondsWithSmooshInHandOnly) {
  JellyWorld world;
  Player player(world);
  player.slice({0.0f, 0.6f, 0.0f}, up);
  player.wait(10.0f);
  ASSERT_EQ(world.piece_count(), 2);
  world.set_smooshing(true);
  player.wait(2.9f);
  EXPECT_EQ(world.piece_count(), 2);
  player.wait(0.6f);
  EXPECT_EQ(world.piece_count(), 1);
  expect_sound_rest(world);
}

TEST(Smoosh, AMergedPieceCanBeCutAndTornAgainAndAgain) {
  JellyWorld world;
  Player player(world);
  for (int round = 0; round < 12; ++round) {
    player.slice_at_random();
    player.wait(1.0f);
    player.tear(player.largest());
    ASSERT_GE(world.piece_count(), 3) << "round " << round;
    player.smoosh_everything();
    ASSERT_EQ(world.piece_count(), 1) << "round " << round;
    player.wait(1.0f);
  }
  expect_sound_rest(world);
}

TEST(Remoulding, AnyJellyBecomesOneCubeOfTheSizeAskedForWithAHop) {
  JellyWorld world;
  Player player(world);
  for (const CubeSize size : {CubeSize::medium, CubeSize::large, CubeSize::small}) {
    player.dice(most_pieces);
    player.fling_everything(4.0f);
    player.wait(0.5f);
    world.remould(size);
    player.wait(0.82f);
    ASSERT_EQ(world.pieces().count(), 1);
    float highest_foot = 0.0f;
    for (int tick = 0; tick < ticks_per_second / 2; ++tick) {
      world.step();
      highest_foot = std::max(highest_foot, player.largest().body.motion().low.y);
    }
    EXPECT_GT(highest_foot, 0.05f);
    EXPECT_LT(highest_foot, 0.6f);
    expect_sound_rest(world);
    EXPECT_EQ(world.first_volume(), JellyWorld(size).first_volume());
    EXPECT_LT(glm::length(plan(player.largest().body.motion().centre)), 0.1f);
  }
}

TEST(Remoulding, ASizeAskedForMeanwhileComesNext) {
  JellyWorld world;
  Player player(world);
  world.remould(CubeSize::large);
  player.wait(0.5f);
  world.remould(CubeSize::small);
  expect_sound_rest(world);
  EXPECT_EQ(world.size(), CubeSize::small);
}

}  // namespace
}  // namespace pokeable::jelly
