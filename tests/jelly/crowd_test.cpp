// What a crowd of pieces saves, and that it still behaves.
#include "jelly/sim/crowd.h"

#include <gtest/gtest.h>

#include <bit>

#include "tests/jelly/soundness.h"

namespace pokeable::jelly {
namespace {

class RestingCrowd : public testing::Test {
 protected:
  RestingCrowd() {
    player_.dice(24);
    player_.wait_for_rest();
    world_.pieces().wake_all();
  }

  Crowd::Plan plan(const Material& material = {}) { return crowd_.plan_tick(world_.pieces(), material); }

  JellyWorld world_{CubeSize::small};
  Player player_{world_};
  Crowd crowd_;
};

TEST(Crowd, AFewPiecesAreNone) {
  JellyWorld world(CubeSize::small);
  Player(world).dice(8);
  Crowd crowd;
  crowd.plan_tick(world.pieces(), {});
  const Crowd::Plan plan = crowd.plan_tick(world.pieces(), {});
  EXPECT_EQ(plan.substeps, substeps_per_tick);
  EXPECT_EQ(plan.steady, 0);
}

TEST_F(RestingCrowd, OneStiffPieceKeepsTheSubstepsShort) {
  EXPECT_EQ(plan({.softness = 0.0f}).substeps, substeps_per_tick / 2);
  player_.largest().firmness = 1.0f;
  EXPECT_EQ(plan({.softness = 0.0f}).substeps, substeps_per_tick);
}

TEST_F(RestingCrowd, ContactsAreFoundBeforeTheyAreKeptAndAgainAfterAWhile) {
  EXPECT_EQ(plan().steady, 0);
  int ticks_kept = 0;
  while (std::popcount(plan().steady) == world_.piece_count() && ticks_kept < ticks_per_second) {
    ++ticks_kept;
  }
  EXPECT_EQ(ticks_kept, 15);
}

TEST_F(RestingCrowd, APieceThatIsThrownOrAsleepLosesItsContactsAtOnce) {
  plan();
  world_.fling(world_.pieces()[1], 3.0f * up);
  world_.pieces()[2].is_asleep = true;
  EXPECT_EQ(plan().steady & 0b1111, 0b1001);
}

TEST_F(RestingCrowd, APieceThatIsPutElsewhereLosesItsContacts) {
  plan();
  disturb(world_.pieces()[0], [](const glm::vec3& at) { return NodeState{at + up}; });
  EXPECT_EQ(plan().steady & 0b11, 0b10);
}

TEST_F(RestingCrowd, ACutDropsEveryContact) {
  plan();
  player_.slice_at_random();
  EXPECT_EQ(plan().steady, 0);
}

TEST_F(RestingCrowd, ALongerSubstepLeavesAPiecesVelocityAlone) {
  Piece& piece = player_.largest();
  world_.fling(piece, 3.0f * up);
  piece.body.set_substep(substep_s);
  piece.measure();
  EXPECT_NEAR(piece.body.motion().velocity.y, 3.0f, 0.01f);
}

TEST_F(RestingCrowd, APieceHurledIntoItStaysOutOfTheOthers) {
  player_.wait(0.1f);
  Piece& piece = player_.smallest();
  const glm::vec3 shift = player_.largest().body.motion().centre + up - piece.body.motion().centre;
  disturb(piece, [&](const glm::vec3& at) { return NodeState{at + shift, -8.0f * up}; });
  expect_sound_rest(world_);
  EXPECT_EQ(piece.escapes, 0);
}

}  // namespace
}  // namespace pokeable::jelly
