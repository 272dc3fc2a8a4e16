// Long, seeded play with every tool.
#include <gtest/gtest.h>

#include "tests/jelly/soundness.h"

namespace pokeable::jelly {
namespace {

struct Setting {
  const char* name;
  CubeSize size;
  Material material;
};

void PrintTo(const Setting& setting, std::ostream* out) {  // NOLINT(readability-identifier-naming)
  *out << setting.name;
}

/// Of the surface as the lattice holds it, before the skin smooths it.
float depth_in_stage(const Piece& piece) {
  float depth = 0.0f;
  for (const Mesh::Vertex& vertex : piece.mesh.vertices) {
    const glm::vec3 point = piece.body.position(piece.body.lattice().embed(vertex.rest));
    depth = std::max(depth, -gap_to_stage(point));
  }
  return depth;
}

class Soak : public testing::TestWithParam<Setting> {};

// Between them, these have every size and both ends of every slider.
INSTANTIATE_TEST_SUITE_P(
    Jelly, Soak,
    testing::Values(Setting{"small, soft, strong, brief, heavy", CubeSize::small, {1, 1, 0, 1}},
                    Setting{"medium, firm, strong, lasting, light", CubeSize::medium, {0, 1, 1, 0}},
                    Setting{"large, soft, weak, lasting, heavy", CubeSize::large, {1, 0, 1, 1}}));

TEST_P(Soak, FiveRoundsOfTearingSlicingFlingingAndSmooshing) {
  JellyWorld world(GetParam().size, 1, GetParam().material);
  Player player(world);
  float worst_volume_error = 0.0f;
  player.step = [&] {
    world.step();
    world.take_events();
    worst_volume_error = std::max(worst_volume_error, std::abs(volume_share(world) - 1.0f));
    ASSERT_LE(world.piece_count(), most_pieces);
  };
  for (int round = 0; round < 5; ++round) {
    SCOPED_TRACE(round);
    for (int tear = 0; tear < 30; ++tear) {
      player.tear(player.largest());
      player.wait(0.2f);
    }
    for (int slice = 0; slice < 10; ++slice) {
      player.slice_at_random();
    }
    // With no room left in a pool, the count would have stopped short.
    EXPECT_GE(world.piece_count(), 40);
    EXPECT_EQ(open_edges(world), 0);
    player.fling_everything(5.0f);
    player.wait(1.0f);
    player.smoosh_everything();
    ASSERT_EQ(world.piece_count(), 1);
    expect_sound_rest(world);
    EXPECT_LT(depth_in_stage(player.largest()), 0.25f * cell_size);
  }
  EXPECT_LT(worst_volume_error, 0.03f);
}

}  // namespace
}  // namespace pokeable::jelly
