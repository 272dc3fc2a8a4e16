// Stretching, tearing and poking.
#include <gtest/gtest.h>

#include "jelly/sim/shape/mould.h"
#include "jelly/sim/tools/scallops.h"
#include "tests/jelly/soundness.h"

namespace pokeable::jelly {
namespace {

/// The middle of every face, edge and corner that is not under the cube.
std::vector<glm::vec3> reachable_places() {
  std::vector<glm::vec3> places;
  for_each_place({{-1, 0, -1}, {3, 3, 3}}, [&](const glm::ivec3& place) {
    if (place.x != 0 || place.z != 0 || place.y == 2) places.push_back(0.5f * glm::vec3(place));
  });
  return places;
}

float chunk_torn_from(const glm::vec3& place) {
  JellyWorld world;
  Player player(world);
  player.pull(spot_near(player.largest(), place), 1.6f);
  EXPECT_EQ(world.piece_count(), 2);
  return player.smallest().body.rest_volume();
}

class Pull : public testing::TestWithParam<float> {
 protected:
  const Material material_{.gravity = GetParam()};
};
INSTANTIATE_TEST_SUITE_P(AtLowAndNormalGravity, Pull, testing::Values(0.0f, 1.0f));

TEST_P(Pull, AGentleOneAlwaysSpringsBack) {
  for (const glm::vec3& place : reachable_places()) {
    SCOPED_TRACE(testing::PrintToString(std::array{place.x, place.y, place.z}));
    JellyWorld world(CubeSize::medium, 1, material_);
    Player player(world);
    const Spot spot = spot_near(player.largest(), place);
    player.pull(spot, 0.25f, 0.3f);
    player.wait_for_rest();
    ASSERT_EQ(world.piece_count(), 1);
    EXPECT_EQ(world.rips().bonds_broken(), 0);
    EXPECT_LT(glm::distance(spot_at(player.largest(), spot.rest).position, spot.position), 0.25f / 3.0f);
  }
}

TEST_P(Pull, AHardOneAlwaysTearsAndNeverLiftsTheCube) {
  for (const glm::vec3& place : reachable_places()) {
    SCOPED_TRACE(testing::PrintToString(std::array{place.x, place.y, place.z}));
    JellyWorld world(CubeSize::medium, 1, material_);
    Player player(world);
    player.step = [&] {
      world.step();
      ASSERT_NEAR(volume_share(world), 1.0f, 0.02f);
      ASSERT_LT(player.largest().body.motion().low.y, 0.03f);
    };
    player.pull(spot_near(player.largest(), place), 1.6f);
    EXPECT_EQ(world.piece_count(), 2);
    EXPECT_GT(world.rips().bonds_broken(), 30);
  }
}

TEST_P(Pull, ASmallPieceSpringsBackAndTearsToo) {
  for (const glm::vec3& way : {up, glm::vec3(1, 0, 0), glm::vec3(0, 1, -1), glm::vec3(-1, 1, 1)}) {
    JellyWorld world(CubeSize::medium, 1, material_);
    Player player(world);
    player.slice({0.0f, 0.28f, 0.0f}, up);
    player.slice({0.22f, 0.1f, 0.0f}, {1.0f, 0.0f, 0.0f});
    player.slice({0.0f, 0.1f, 0.22f}, {0.0f, 0.0f, 1.0f});
    keep_only(world, player.smallest());
    player.wait_for_rest();
    const auto spot = [&] { return spot_near(player.largest(), player.largest().body.rest_centre() + way); };
    player.pull(spot(), 0.06f);
    player.wait_for_rest();
    ASSERT_EQ(world.piece_count(), 1);
    player.pull(spot(), 1.2f);
    EXPECT_GE(world.piece_count(), 2);
    EXPECT_LT(player.largest().body.motion().centre.y, 0.3f);
  }
}

TEST(Tear, CornersGiveSmallerChunksThanFaces) {
  const float from_face = chunk_torn_from({0.0f, 1.0f, 0.0f});
  EXPECT_LT(chunk_torn_from({0.0f, 1.0f, 0.5f}), from_face);
  EXPECT_LT(chunk_torn_from({0.5f, 1.0f, 0.5f}), 0.85f * from_face);
}

TEST(Tear, TheStretchIsLocal) {
  JellyWorld world;
  Player player(world);
  const Spot corner = spot_near(player.largest(), {0.5f, 1.0f, 0.5f});
  const Spot far = spot_near(player.largest(), {-0.5f, 0.5f, -0.5f});
  world.pinch(corner);
  player.move_hand(corner.outwards * 0.45f, 0.6f);
  player.wait(0.5f);
  ASSERT_EQ(world.piece_count(), 1);
  const auto moved = [&](const Spot& spot) {
    return glm::distance(spot_at(player.largest(), spot.rest).position, spot.position);
  };
  EXPECT_GT(moved(corner), 0.42f);
  EXPECT_LT(moved(far), 0.15f);
}

/// This includes the way that the hand goes on during the two frames in which the piece is divided.
float pull_that_tears(const Material& material) {
  JellyWorld world(CubeSize::medium, 1, material);
  Player player(world);
  const Spot spot = spot_near(player.largest(), up);
  world.pinch(spot);
  float distance = 0.0f;
  for (; world.piece_count() == 1 && distance < 3.0f; distance += 0.01f) {
    world.hand().move_to(spot.position + up * distance);
    player.step();
  }
  return distance;
}

TEST(Tear, StrengthAndSoftnessSetHowFarItStretches) {
  EXPECT_LT(pull_that_tears({.tear_strength = 0.0f}), 0.3f);
  EXPECT_GT(pull_that_tears({.tear_strength = 1.0f}), 0.95f);
  EXPECT_LT(pull_that_tears({.softness = 1.0f, .tear_strength = 1.0f}), 2.0f);
  EXPECT_GT(pull_that_tears({.softness = 1.0f}), 1.3f * pull_that_tears({.softness = 0.0f}));
}

TEST(Tear, OneBadTickBreaksNoBond) {
  const JellyWorld world;
  Piece& cube = world.pieces()[0];
  WeakShell shell(cube, up, 1);
  disturb(cube, [](const glm::vec3& at) { return NodeState{at * glm::vec3(0.3f, 9.0f, 0.3f)}; });
  EXPECT_FALSE(shell.wear(cube, 2.0f));
  EXPECT_FALSE(shell.wear(cube, 2.0f));
  EXPECT_TRUE(shell.wear(cube, 2.0f));
}

TEST(Tear, BondsFailInACascadeAndTheLastLeaveStrandsThatSnap) {
  JellyWorld world;
  Player player(world);
  int ticks_with_breaks = 0;
  std::size_t most_strands = 0;
  player.step = [&] {
    const int before = world.rips().bonds_broken();
    world.step();
    ticks_with_breaks += world.rips().bonds_broken() > before ? 1 : 0;
    most_strands = std::max(most_strands, world.rips().strands().all().size());
  };
  player.pull(spot_near(player.largest(), {0.5f, 1.0f, 0.5f}), 1.3f, 1.0f);
  player.wait(0.5f);
  EXPECT_GE(ticks_with_breaks, 6);
  EXPECT_GE(most_strands, 3U);
  EXPECT_TRUE(world.rips().strands().all().empty());
}

TEST(Tear, TheChunkMatchesItsHole) {
  JellyWorld world;
  Player player(world);
  player.pull(spot_near(player.largest(), up), 1.6f);
  const Piece& chunk = player.smallest();
  int torn_vertices = 0;
  for (const Mesh::Vertex& vertex : chunk.mesh.vertices) {
    // The rims of both are rounded.
    if (mould_distance(vertex.rest, CubeSize::medium) > -0.06f) continue;
    ++torn_vertices;
    ASSERT_NEAR(player.largest().shape.distance(vertex.rest), 0.0f, 0.012f);
  }
  EXPECT_GT(torn_vertices, 500);
}

TEST(Tear, ABreakIsScallopedAllOverAndDiffersWithItsSeed) {
  JellyWorld world;
  constexpr float radius = 0.35f;
  constexpr float width = 0.2f;
  const Scallops first(world.pieces()[0].shape, up, radius, width, 1);
  const Scallops second(world.pieces()[0].shape, up, radius, width, 2);
  constexpr int samples = 200;
  std::vector<float> heights;
  float difference = 0.0f;
  for (int sample = 0; sample < samples; ++sample) {
    const float angle = 2.0f * pi * static_cast<float>(sample) / samples;
    const glm::vec3 rest = up + radius * glm::normalize(glm::vec3(std::cos(angle), -0.6f, std::sin(angle)));
    heights.push_back(first.relief(rest));
    difference += std::abs(first.relief(rest) - second.relief(rest)) / samples;
  }
  int ridges = 0;
  for (std::size_t at = 1; at + 1 < heights.size(); ++at) {
    ridges += heights[at] > std::max(heights[at - 1], heights[at + 1]) ? 1 : 0;
  }
  EXPECT_GE(ridges, 6);
  EXPECT_GT(difference, 0.04f * width);
  EXPECT_GT(std::ranges::min(heights), -0.25f * width);
  EXPECT_LT(std::ranges::max(heights), 0.25f * width);
}

TEST(Tear, AQuickFlickTearsLikeASlowPull) {
  JellyWorld world;
  Player player(world);
  const Spot spot = spot_near(player.largest(), up);
  world.pinch(spot);
  world.hand().move_to(spot.position + 1.5f * up);
  player.let_go();
  EXPECT_EQ(world.piece_count(), 2);
}

class ThirtyTears : public testing::TestWithParam<std::uint32_t> {};
INSTANTIATE_TEST_SUITE_P(WithSeed, ThirtyTears, testing::Values(1, 2));

TEST_P(ThirtyTears, LeaveSoundPiecesAtRest) {
  JellyWorld world(CubeSize::medium, GetParam());
  Player player(world, GetParam());
  player.step = [&] {
    world.step();
    ASSERT_NEAR(volume_share(world), 1.0f, 0.02f);
  };
  for (int tear = 0; tear < 30; ++tear) {
    const int before = world.piece_count();
    player.tear(player.largest());
    EXPECT_GT(world.piece_count(), before) << "tear " << tear;
    player.wait(0.6f);
  }
  expect_sound_rest(world);
}

TEST(Tear, SamplingTheShellBeforehandDividesThePieceJustTheSame) {
  const JellyWorld world(CubeSize::small);
  const Piece& cube = world.pieces()[0];
  const WeakShell shell(cube, spot_near(cube, up).rest, 1);
  int calls = 0;
  const Parting parting = [&](const glm::vec3& rest) {
    ++calls;
    return shell.distance(rest);
  };
  const std::vector<Part> at_once = divide(cube.shape, cube.body.rest_volume(), parting, Grain::torn);
  const int calls_at_once = std::exchange(calls, 0);

  std::vector<float> samples;
  for (int layer = 0; layer < 20; ++layer) {
    ASSERT_TRUE(sample_next_layer(cube.shape, parting, Grain::torn, samples));
  }
  const std::vector<Part> later = divide(cube.shape, cube.body.rest_volume(), parting, Grain::torn, samples);
  EXPECT_EQ(calls, calls_at_once);
  ASSERT_EQ(at_once.size(), 2);
  ASSERT_EQ(later.size(), 2);
  for (const int part : {0, 1}) {
    EXPECT_EQ(later[part].shape.distances.values, at_once[part].shape.distances.values);
  }
}

TEST(Poke, ItDeepensWhileHeldThenRipplesAndNeverTears) {
  JellyWorld world(CubeSize::medium, 1, {.tear_strength = 0.0f});
  Player player(world);
  const Spot spot = spot_near(player.largest(), up);
  const auto dent = [&] { return spot.position.y - spot_at(player.largest(), spot.rest).position.y; };
  world.poke(spot, 0.7f);
  player.wait(0.16f);
  const float first_dent = dent();
  EXPECT_GT(first_dent, 0.2f);
  player.wait(1.5f);
  EXPECT_GT(dent(), first_dent + 0.08f);
  EXPECT_NEAR(drawn_volume_share(world), 1.0f, 0.02f);
  world.finger().release();
  player.wait(0.1f);
  EXPECT_LT(player.largest().ripple.age_s, Ripple::life_s);
  expect_sound_rest(world);
  EXPECT_EQ(world.piece_count(), 1);
  EXPECT_NEAR(dent(), 0.0f, 0.02f);
}

}  // namespace
}  // namespace pokeable::jelly
