// How one piece moves: its sway, its landing, its volume, and the faults that soft bodies are prone to.
#include <gtest/gtest.h>

#include "tests/jelly/soundness.h"

namespace pokeable::jelly {
namespace {

struct Sway {
  float hertz = 0.0f;
  float lasts_s = 0.0f;
};

/// Shoves a piece sideways, more at the top, and times its swings.
Sway sway_of(JellyWorld& world) {
  Piece& piece = world.pieces()[0];
  disturb(piece, [](const glm::vec3& at) { return NodeState{at, {1.2f * at.y, 0.0f, 0.0f}}; });
  std::vector<float> turns_s;
  float before = 1.0f;
  Player player(world);
  player.step = [&] {
    world.step();
    const float speed = piece.body.motion().velocity.x;
    if (before > 0.0f && speed <= 0.0f) turns_s.push_back(static_cast<float>(world.tick()) * tick_s);
    before = speed;
  };
  const float lasts_s = player.wait_for_rest();
  return {turns_s.size() < 3 ? 0.0f : 2.0f / (turns_s[2] - turns_s[0]), lasts_s};
}

Sway sway_of(CubeSize size, const Material& material = {}) {
  JellyWorld world(size, 1, material);
  return sway_of(world);
}

TEST(Wobble, TheCubeStartsAsleepAndALittleSlumped) {
  JellyWorld world;
  EXPECT_FALSE(world.is_busy());
  const auto half_width_at = [&](float height) {
    return spot_near(world.pieces()[0], {1.0f, height, 0.0f}).position.x;
  };
  EXPECT_GT(half_width_at(0.15f), half_width_at(0.85f) + 0.02f);
  expect_sound_rest(world);
}

TEST(Wobble, TheDefaultCubeSwaysSlowlyAndSeveralTimes) {
  const Sway sway = sway_of(CubeSize::medium);
  EXPECT_GT(sway.hertz, 2.0f);
  EXPECT_LT(sway.hertz, 5.0f);
  EXPECT_GT(sway.lasts_s * sway.hertz, 4.0f);
}

TEST(Wobble, SofterOrLargerJellyIsSlower) {
  const float usual = sway_of(CubeSize::medium).hertz;
  EXPECT_LT(sway_of(CubeSize::large).hertz, 0.9f * usual);
  EXPECT_LT(sway_of(CubeSize::medium, {.softness = 1.0f}).hertz, 0.8f * usual);
  EXPECT_GT(sway_of(CubeSize::medium, {.softness = 0.0f}).hertz, 1.2f * usual);
}

TEST(Wobble, TheWobbleSliderSetsHowLongItLasts) {
  EXPECT_GT(sway_of(CubeSize::medium, {.wobble = 1.0f}).lasts_s,
            3.0f * sway_of(CubeSize::medium, {.wobble = 0.0f}).lasts_s);
}

TEST(Wobble, ASmallPieceIsFasterAndSettlesSooner) {
  JellyWorld world;
  Player player(world);
  player.slice({0.0f, 0.4f, 0.0f}, up);
  player.slice({0.1f, 0.2f, 0.0f}, {1.0f, 0.0f, 0.0f});
  player.slice({0.0f, 0.2f, 0.1f}, {0.0f, 0.0f, 1.0f});
  Piece& small = player.smallest();
  keep_only(world, small);
  player.wait_for_rest();
  const Sway of_small = sway_of(world);
  const Sway of_cube = sway_of(CubeSize::medium);
  EXPECT_GT(of_small.hertz, 1.2f * of_cube.hertz);
  EXPECT_LT(of_small.lasts_s, 0.7f * of_cube.lasts_s);
}

TEST(Wobble, TornChunksSlumpAndAreStillFasterThanTheCube) {
  const Sway of_cube = sway_of(CubeSize::medium);
  constexpr std::array<glm::vec3, 3> grips{{{0.5f, 1.0f, 0.5f}, {0.0f, 1.0f, 0.5f}, {0.0f, 0.6f, 0.5f}}};
  int much_sooner = 0;
  for (std::uint32_t seed = 1; seed <= 9; ++seed) {
    JellyWorld world(CubeSize::medium, seed);
    Player player(world);
    player.pull(spot_near(player.largest(), grips[(seed - 1) % grips.size()]), 1.4f);
    ASSERT_EQ(world.piece_count(), 2);
    Piece& chunk = player.smallest();
    keep_only(world, chunk);
    player.wait_for_rest();
    const float height_share = 1.0f / glm::length(chunk.body.motion().undeformation * up);
    EXPECT_LT(height_share, 0.92f);
    const Sway of_chunk = sway_of(world);
    EXPECT_GT(of_chunk.hertz, of_cube.hertz) << "seed " << seed;
    EXPECT_LT(of_chunk.lasts_s, of_cube.lasts_s) << "seed " << seed;
    much_sooner += of_chunk.lasts_s < 0.7f * of_cube.lasts_s ? 1 : 0;
  }
  EXPECT_GE(much_sooner, 7);
}

TEST(Wobble, SoftnessReachesATornChunk) {
  const auto modulus_of_chunk = [](const Material& material) {
    JellyWorld world(CubeSize::medium, 1, material);
    Player player(world);
    player.pull(spot_near(player.largest(), {0.5f, 1.0f, 0.5f}), 1.8f);
    player.wait_for_rest();
    return player.smallest().firmness * material.shear_modulus();
  };
  EXPECT_GT(modulus_of_chunk({.softness = 0.0f}), 2.0f * modulus_of_chunk({.softness = 1.0f}));
}

TEST(Wobble, TheBaseStopsFirstAndTheTopCarriesOn) {
  JellyWorld world;
  Piece& cube = world.pieces()[0];
  disturb(cube, [](const glm::vec3& at) { return NodeState{at, {1.0f, 0.0f, 0.0f}}; });
  Player(world).wait(0.05f);
  const auto speed_at = [&](float height) {
    return cube.body.state(cube.body.lattice().embed(up * height)).velocity.x;
  };
  EXPECT_LT(speed_at(0.05f), 0.4f);
  EXPECT_GT(speed_at(0.95f), 0.8f);
}

TEST(Wobble, ADropSquashesALotAndReboundsLittle) {
  JellyWorld world;
  Piece& cube = world.pieces()[0];
  const float resting = cube.body.motion().centre.y;
  disturb(cube, [](const glm::vec3& at) { return NodeState{at + up}; });
  float lowest = 9.0f;
  float rebound = 0.0f;
  Player player(world);
  player.step = [&] {
    world.step();
    const float height = cube.body.motion().centre.y;
    lowest = std::min(lowest, height);
    if (lowest < resting) rebound = std::max(rebound, height - resting);
  };
  player.wait(1.5f);
  EXPECT_LT(lowest, 0.75f * resting);
  EXPECT_LT(rebound, 0.15f);
  EXPECT_NEAR(cube.body.motion().centre.y, resting, 0.03f);
  expect_sound_rest(world);
}

TEST(Wobble, BothWaysOfPlacingARestPositionAgreeInsideAndBeyondTheCells) {
  const JellyWorld world(CubeSize::medium, 1, weightless);
  Piece& cube = world.pieces()[0];
  disturb(cube, [](const glm::vec3& at) {
    return NodeState{at + 0.2f * glm::vec3(at.y * at.z, square(at.x), at.x * at.y)};
  });
  Random random(3);
  for (int sample = 0; sample < 500; ++sample) {
    const glm::vec3 rest = 0.5f * up + 0.7f * random.signed_vector();
    const glm::vec3 embedded = cube.body.position(cube.body.lattice().embed(rest));
    ASSERT_LT(glm::distance(to_vec3(cube.body.position_of_rest(to_lanes(rest))), embedded), 1e-5f);
  }
}

float volume_when_held_at(float height_share) {
  const JellyWorld world(CubeSize::medium, 1, weightless);
  Piece& cube = world.pieces()[0];
  hold_at_height(cube, height_share);
  EXPECT_EQ(cube.body.inverted_cells(), 0);
  EXPECT_NEAR(cube.body.motion().high.y, height_share, 0.02f);
  return drawn_volume_share(world);
}

TEST(Wobble, ItKeepsItsVolumeSquashedOrStretched) {
  EXPECT_NEAR(volume_when_held_at(0.6f), 1.0f, 0.02f);
  EXPECT_NEAR(volume_when_held_at(2.0f), 1.0f, 0.02f);
}

TEST(Faults, ItRecoversFromBeingFlattenedMirroredOrScrambled) {
  Random random(1);
  const std::array<std::function<glm::vec3(const glm::vec3&)>, 3> injuries{
      [&](const glm::vec3& at) {
        return at * glm::vec3(1.0f, 0.001f, 1.0f) + 0.001f * random.signed_vector();
      },
      [&](const glm::vec3& at) {
        return at * glm::vec3(1.0f, -1.0f, 1.0f) + 0.001f * random.signed_vector();
      },
      [&](const glm::vec3&) { return 0.5f * random.signed_vector(); }};
  for (const auto& injure : injuries) {
    JellyWorld world(CubeSize::medium, 1, weightless);
    disturb(world.pieces()[0], [&](const glm::vec3& at) { return NodeState{injure(at) + 9.0f * up}; });
    ASSERT_GT(inverted_cells(world), 0);
    Player(world).wait(2.0f);
    EXPECT_EQ(inverted_cells(world), 0);
    EXPECT_NEAR(drawn_volume_share(world), 1.0f, 0.02f);
  }
}

TEST(Faults, TheLightNodesOfAThinShavingDoNotExplode) {
  JellyWorld world(CubeSize::medium, 1, {.softness = 0.0f});
  Player player(world);
  player.slice({0.43f, 0.5f, 0.0f}, glm::normalize(glm::vec3(1.0f, 0.06f, 0.03f)));
  ASSERT_EQ(world.piece_count(), 2);
  player.fling_everything(6.0f);
  player.step = [&] {
    world.step();
    ASSERT_LT(player.smallest().body.motion().speed, 25.0f);
  };
  player.wait(2.0f);
  expect_sound_rest(world);
}

TEST(Faults, NoOrderOfTheNodesInflatesACell) {
  for (int axis = 0; axis < 3; ++axis) {
    JellyWorld world(CubeSize::medium, 1, weightless);
    const glm::mat3 turn = glm::mat3_cast(glm::angleAxis(2.0f, glm::vec3(axis_step(axis))));
    disturb(world.pieces()[0], [&](const glm::vec3& at) { return NodeState{turn * at + 3.0f * up}; });
    Player(world).wait(2.0f);
    EXPECT_LT(largest_strain(world), 0.002f);
  }
}

TEST(Faults, TheHardestThrowGoesThroughNeitherThePlateNorAnotherPiece) {
  JellyWorld world;
  Player player(world);
  player.slice({0.0f, 0.6f, 0.0f}, up);
  Piece& lid = player.smallest();
  disturb(lid, [](const glm::vec3& at) { return NodeState{at + 2.0f * up}; });
  world.fling(lid, -100.0f * up);
  player.step = [&] {
    world.step();
    ASSERT_GT(player.largest().body.motion().centre.y, 0.0f);
  };
  player.wait(0.25f);
  EXPECT_GT(lid.body.motion().centre.y, player.largest().body.motion().centre.y + 0.1f);
  expect_sound_rest(world);
}

TEST(Faults, ItDoesNotTurnByItselfInFreeFall) {
  JellyWorld world(CubeSize::medium, 1, weightless);
  Piece& cube = world.pieces()[0];
  disturb(cube, [](const glm::vec3& at) { return NodeState{at * glm::vec3(1.2f, 0.7f, 1.2f) + 3.0f * up}; });
  Player(world).wait(5.0f);
  EXPECT_LT(glm::length(cube.body.motion().spin), 0.01f);
  EXPECT_LT(glm::length(cube.body.motion().velocity), 0.01f);
  EXPECT_GT(std::abs(cube.body.rotation().w), 0.9995f);
}

TEST(Faults, APieceThatChattersInOnePlaceFallsAsleep) {
  JellyWorld world(CubeSize::small);
  Piece& cube = world.pieces()[0];
  cube.wake();
  Player player(world);
  player.step = [&] {
    const float kick = world.tick() % 2 == 0 ? 2.0f : -2.0f;
    cube.body.add_motion({}, kick * up - cube.body.motion().spin);
    world.step();
  };
  EXPECT_LT(player.wait_for_rest(), 15.0f);
}

TEST(Faults, AMergedSeamDoesNotOpenOnImpact) {
  JellyWorld world;
  Player player(world);
  player.slice({0.0f, 0.5f, 0.0f}, {1.0f, 0.0f, 0.0f});
  player.smoosh_everything();
  disturb(world.pieces()[0], [](const glm::vec3& at) { return NodeState{at + 3.0f * up}; });
  expect_sound_rest(world);
  EXPECT_EQ(world.piece_count(), 1);
}

}  // namespace
}  // namespace pokeable::jelly
