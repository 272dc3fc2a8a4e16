// The jelly as it is drawn between ticks, and drawn out by strands.
#include "jelly/view/shown_skins.h"

#include <gtest/gtest.h>

#include "jelly/play/demo.h"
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

TEST(ShownSkins, DisplacedSkinFollowsItsShiftsBetweenTheFrames) {
  const JellyWorld world(CubeSize::small, 1, weightless);
  const Skin& plain = world.pieces()[0].skin();
  const auto shift_at = [](const glm::vec3& rest) {
    return glm::vec3(0.1f + 0.3f * rest.y, -0.2f * rest.z, 0.0f);
  };
  Grid<glm::vec3> shifts(plain.frames().box);
  for_each_place(shifts.box,
                 [&](const glm::ivec3& place) { shifts[place] = shift_at(glm::vec3(place) * cell_size); });
  Skin displaced = plain;
  displaced.displace(shifts);

  constexpr glm::vec3 rest{0.13f, 0.27f, -0.08f};
  EXPECT_LT(glm::distance(displaced.place(rest).position, plain.place(rest).position + shift_at(rest)),
            1e-5f);
  EXPECT_NEAR(displaced.place(rest).gradient[1].x - plain.place(rest).gradient[1].x, 0.3f, 1e-4f);
}

/// Between the roots of the strands on their chunk, across the pull.
float widest_gap(const Strands& strands, const Skin& skin, const glm::vec3& pull) {
  float widest = 0.0f;
  for (const Strand& one : strands.all()) {
    for (const Strand& other : strands.all()) {
      const glm::vec3 gap = skin.place(one.roots[0].rest).position - skin.place(other.roots[0].rest).position;
      widest = std::max(widest, glm::length(glm::cross(gap, pull)));
    }
  }
  return widest;
}

class ShownDemo : public testing::Test {
 protected:
  void show(double time_s) {
    demo.seek(time_s);
    skins.follow(world.pieces(), {});
    skins.draw_out(world);
  }

  void expect_no_fold() const {
    for (const auto& piece : world.pieces()) {
      for (const Mesh::Vertex& vertex : piece->mesh.vertices) {
        const float own_volume = glm::determinant(piece->skin().place(vertex.rest).gradient);
        ASSERT_GT(glm::determinant(skins.of(*piece).place(vertex.rest).gradient), 0.1f * own_volume);
      }
    }
  }

  JellyWorld world;
  Demo demo{world};
  ShownSkins skins;
};

TEST_F(ShownDemo, ATautNeckThinsWithoutFolding) {
  show(1.3);
  const Piece& cube = world.pieces()[0];
  EXPECT_FALSE(skins.differs(cube));

  show(2.0);
  const Neck& neck = world.hand().neck();
  const glm::vec3 tip = cube.skin().place(neck.grip).position;
  const glm::vec3 pull = glm::normalize(tip - cube.skin().place(neck.root).position);
  const auto girth = [&](const Skin& skin) {
    float sum = 0.0f;
    for (const Mesh::Vertex& vertex : cube.mesh.vertices) {
      if (glm::distance(vertex.rest, neck.grip) > 0.6f * neck.rest_length()) continue;
      sum += glm::length(glm::cross(skin.place(vertex.rest).position - tip, pull));
    }
    return sum;
  };
  EXPECT_LT(girth(skins.of(cube)), 0.85f * girth(cube.skin()));
  expect_no_fold();
}

TEST_F(ShownDemo, ChunkTapersIntoItsStrandsWithoutFoldingAndIsItselfOnceTheyAreGone) {
  show(2.2);
  const Piece& chunk = Player(world).smallest();
  const Strands& strands = world.rips().strands();
  const glm::vec3 pull = glm::normalize(chunk.skin().centre() - glm::vec3(0.3f, 0.8f, 0.3f));
  EXPECT_LT(widest_gap(strands, skins.of(chunk), pull), 0.8f * widest_gap(strands, chunk.skin(), pull));
  expect_no_fold();

  show(2.8);
  EXPECT_FALSE(skins.differs(chunk));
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
