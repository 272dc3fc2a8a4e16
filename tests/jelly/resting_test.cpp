// Pieces at rest touch what they lie on, and are not in it.
#include <gtest/gtest.h>

#include "engine/gpu/null_device.h"
#include "jelly/sim/contact/drawn_solid.h"
#include "jelly/view/piece_textures.h"
#include "tests/jelly/soundness.h"

namespace pokeable::jelly {
namespace {

void wait_for_sleep(JellyWorld& world) {
  constexpr int most_ticks = 20 * ticks_per_second;
  for (int tick = 0; tick < most_ticks && !std::ranges::all_of(world.pieces(), &Piece::is_asleep); ++tick) {
    world.step();
  }
}

bool has_shifted_skin(const JellyWorld& world) {
  return std::ranges::any_of(world.pieces(),
                             [](const auto& piece) { return !piece->skin_shifts().all().empty(); });
}

/// Whether any of its vertices would be in something if it were dropped by that much.
bool is_within_drop_of_support(const DrawnSolid& solid, std::span<const DrawnSolid> all, float drop) {
  const auto is_in = [](const DrawnSolid& one, const DrawnSolid& other, const glm::vec3& offset) {
    return std::ranges::any_of(one.vertices(),
                               [&](const glm::vec3& point) { return other.depth_of(point + offset) > 0.0f; });
  };
  const auto is_on_stage = [&](const glm::vec3& point) { return gap_to_stage(point) < drop; };
  if (std::ranges::any_of(solid.vertices(), is_on_stage)) return true;
  return std::ranges::any_of(all, [&](const DrawnSolid& other) {
    return &other != &solid && (is_in(solid, other, -drop * up) || is_in(other, solid, drop * up));
  });
}

TEST(DrawnSolid, ItMeasuresDepthFromTheNearestFace) {
  const JellyWorld world;
  const Piece& cube = world.pieces()[0];
  const DrawnSolid solid(cube.mesh, cube.drawn_vertices());
  for (const glm::vec3& way : {up, -up, glm::vec3(1.0f, 0.0f, 0.0f), glm::vec3(0.0f, 0.0f, -1.0f)}) {
    const Spot face = spot_near(cube, cube.body.rest_centre() + 0.5f * way);
    EXPECT_NEAR(solid.depth_of(face.position - 0.03f * face.outwards), 0.03f, 0.001f);
    EXPECT_EQ(solid.depth_of(face.position + 0.003f * face.outwards), 0.0f);
  }
}

TEST(Resting, NoPieceOfAPileIsInAnotherOrFloats) {
  for (const std::uint32_t seed : {1, 2}) {
    SCOPED_TRACE(seed);
    JellyWorld world(CubeSize::medium, seed);
    Player(world, seed).dice(most_pieces);
    expect_sound_rest(world);
    std::vector<DrawnSolid> solids;
    for (const auto& piece : world.pieces()) {
      solids.emplace_back(piece->mesh, piece->drawn_vertices());
    }
    for (const DrawnSolid& solid : solids) {
      EXPECT_TRUE(is_within_drop_of_support(solid, solids, 0.05f * cell_size));
    }
  }
}

TEST(Resting, APileOfTheSoftestJellyIsSoundToo) {
  JellyWorld world(CubeSize::medium, 1, {.softness = 1.0f});
  Player(world).dice(most_pieces);
  expect_sound_rest(world);
}

TEST(Resting, TheSkinIsFlattenedGentlyAndSoonWhileTheLatticeStaysStill) {
  JellyWorld world;
  Player player(world);
  player.dice(12);
  wait_for_sleep(world);
  ASSERT_GT(deepest_overlap(world), tolerated_overlap);
  player.step = [&] {
    std::vector<std::vector<glm::vec3>> before;
    for (const auto& piece : world.pieces()) {
      before.push_back(piece->drawn_vertices());
    }
    world.step();
    ASSERT_EQ(kinetic_energy(world), 0.0f);
    for (int piece = 0; piece < world.piece_count(); ++piece) {
      const std::vector<glm::vec3> after = world.pieces()[piece].drawn_vertices();
      for (std::size_t vertex = 0; vertex < after.size(); ++vertex) {
        ASSERT_LT(glm::distance(before[piece][vertex], after[vertex]), 0.02f * cell_size);
      }
    }
  };
  EXPECT_LT(player.wait_for_rest(), 1.0f);
  EXPECT_LT(deepest_overlap(world), tolerated_overlap);
}

TEST(Resting, TheViewIsSentTheSkinForAsLongAsItChanges) {
  JellyWorld world;
  Player player(world);
  player.dice(12);
  wait_for_sleep(world);
  gpu::NullDevice device;
  PieceTextures textures(device);
  textures.update(world.pieces(), {});
  int changes = 0;
  for (int tick = 0; tick < ticks_per_second; ++tick) {
    const bool was_busy = world.is_busy();
    const std::uint64_t hash_before = state_hash(world);
    const std::uint64_t bytes_before = device.counts().bytes_written;
    world.step();
    textures.update(world.pieces(), {});
    const bool is_sent = device.counts().bytes_written > bytes_before;
    const bool has_changed = state_hash(world) != hash_before;
    changes += has_changed ? 1 : 0;
    ASSERT_TRUE(is_sent || !has_changed);
    ASSERT_TRUE(was_busy || !is_sent);
  }
  EXPECT_GT(changes, 0);
  EXPECT_FALSE(world.is_busy());
}

TEST(Resting, EveryNewCubeIsAlreadySound) {
  for (const CubeSize size : {CubeSize::small, CubeSize::medium, CubeSize::large}) {
    JellyWorld world(size);
    expect_sound_rest(world, 0.0f);
  }
}

TEST(Resting, AFlattenedSkinFillsOutAgainWhenThePieceIsThrown) {
  JellyWorld world;
  Player player(world);
  player.dice(12);
  player.wait_for_rest();
  ASSERT_TRUE(has_shifted_skin(world));
  player.fling_everything(6.0f);
  player.wait(0.25f);
  EXPECT_FALSE(has_shifted_skin(world));
}

TEST(Resting, APieceThatSleepsInsideAnotherHopsOut) {
  JellyWorld world;
  Player player(world);
  const Spot corner = spot_near(player.largest(), {0.5f, 1.0f, 0.5f});
  player.slice(corner.position - 0.2f * corner.outwards, corner.outwards);
  wait_for_sleep(world);
  ASSERT_EQ(world.piece_count(), 2);
  Piece& crumb = player.smallest();
  const glm::vec3 shift = player.largest().body.motion().centre - crumb.body.motion().centre;
  disturb(crumb, [&](const glm::vec3& at) { return NodeState{at + shift}; });
  // As if the contacts had lost sight of it.
  crumb.is_asleep = true;
  ASSERT_EQ(deepest_overlap(world), cell_size);
  expect_sound_rest(world);
  EXPECT_EQ(crumb.escapes, 1);
  EXPECT_EQ(player.largest().escapes, 0);
}

}  // namespace
}  // namespace pokeable::jelly
