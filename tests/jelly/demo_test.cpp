#include "jelly/play/demo.h"

#include <gtest/gtest.h>

#include "tests/jelly/hosted_jelly.h"
#include "tests/jelly/scenes.h"

namespace pokeable::jelly {
namespace {

TEST(JellyDemo, ItDropsIsPokedStretchesRipsBouncesAndMergesOnTime) {
  JellyWorld world;
  Demo demo(world);
  const Player player(world);
  demo.seek(0.22);
  EXPECT_GT(player.largest().body.motion().low.y, 0.15f);
  demo.seek(0.7);
  EXPECT_LT(player.largest().body.motion().low.y, 0.01f);
  demo.seek(1.0);
  EXPECT_GT(world.finger().depth(), 0.7f);
  demo.seek(2.0);
  EXPECT_EQ(world.piece_count(), 1);
  EXPECT_GT(largest_strain(world), 1.0f);

  demo.seek(2.2);
  ASSERT_EQ(world.rips().all().size(), 1U);
  EXPECT_GT(world.rips().bonds_broken(), 50);
  EXPECT_FALSE(world.rips().all()[0].seam.bonds.empty());
  EXPECT_GE(world.rips().strands().all().size(), 4U);

  demo.seek(2.73);
  const float squashed_height = player.smallest().body.motion().centre.y;
  demo.seek(2.87);
  EXPECT_GT(player.smallest().body.motion().centre.y, squashed_height + 0.1f) << "the chunk's bounce";

  demo.seek(3.1);
  ASSERT_EQ(world.piece_count(), 2);
  EXPECT_LT(player.smallest().body.motion().low.y, 0.08f);
  EXPECT_LT(glm::length(plan(player.smallest().body.motion().centre)), plate_radius);
  demo.seek(3.8);
  EXPECT_EQ(world.piece_count(), 1);
}

TEST(JellyDemo, TheChunkLiesBesideTheCubeAndShowsItsTornSide) {
  JellyWorld world;
  Demo demo(world);
  demo.seek(3.1);
  const Piece& chunk = Player(world).smallest();
  EXPECT_GT(chunk.body.motion().centre.x, 0.85f);
  const glm::vec3 to_viewer = glm::normalize(glm::vec3(0.45f, 0.45f, 0.8f));
  float in_view = 0.0f;
  float torn = 0.0f;
  for (const Mesh::Vertex& vertex : chunk.mesh.vertices) {
    const float facing =
        saturate(glm::dot(chunk.body.rotation() * chunk.shape.outwards(vertex.rest), to_viewer));
    in_view += facing;
    if (chunk.shape.grain(vertex.rest).finish > (Grain::cut + Grain::torn) / 2) torn += facing;
  }
  EXPECT_GT(torn / in_view, 0.4f);
  EXPECT_LT(torn / in_view, 0.9f) << "a moulded face shows too";
}

TEST(JellyDemo, ItIsBackWhereItBeganBeforeItRestarts) {
  JellyWorld world;
  Demo demo(world);
  const std::vector<glm::vec3> first = world.pieces()[0].drawn_vertices();
  demo.seek(3.97);
  ASSERT_GT(world.tick(), 3 * ticks_per_second);
  const std::vector<glm::vec3> last = world.pieces()[0].drawn_vertices();
  ASSERT_EQ(last.size(), first.size());
  for (std::size_t vertex = 0; vertex < first.size(); ++vertex) {
    ASSERT_LT(glm::distance(last[vertex], first[vertex]), 0.002f);
  }
}

TEST(JellyDemo, ItShowsTheSameAtAnyFrameRateAndOnEveryLoop) {
  const std::string frozen = HostedJelly({.demo = true, .frozen_time_s = 3.0}).hash();
  for (const int frames_per_second : {1, 15, 144}) {
    HostedJelly toy({.demo = true});
    toy.play(7.0, frames_per_second);
    EXPECT_EQ(toy.hash(), frozen);
    EXPECT_EQ(toy.device().error_count(), 0);
  }
}

}  // namespace
}  // namespace pokeable::jelly
