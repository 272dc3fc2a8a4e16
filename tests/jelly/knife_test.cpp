// Slicing and flinging.
#include <gtest/gtest.h>

#include "tests/jelly/soundness.h"

namespace pokeable::jelly {
namespace {

/// How far the drawn cut face strays from flat, away from its rounded edge.
float unevenness_of_face(const Piece& piece, const JellyWorld& whole) {
  std::vector<Spot> face;
  glm::vec3 normal{0.0f};
  for (const Mesh::Vertex& vertex : piece.mesh.vertices) {
    if (whole.pieces()[0].shape.distance(vertex.rest) > -0.05f) continue;
    face.push_back(spot_at(piece, vertex.rest));
    normal += face.back().outwards;
  }
  EXPECT_GT(face.size(), 300U);
  const auto height = [&](const Spot& spot) { return glm::dot(spot.position, glm::normalize(normal)); };
  const auto [lowest, highest] = std::ranges::minmax(face, {}, height);
  return height(highest) - height(lowest);
}

TEST(Knife, WithoutGravityAFaceIsFlatAtAnyAngle) {
  const JellyWorld whole;
  Random random(4);
  for (int cut = 0; cut < 16; ++cut) {
    JellyWorld world(CubeSize::medium, 1, weightless);
    disturb(world.pieces()[0], [](const glm::vec3& at) { return NodeState{at + 4.0f * up}; });
    Player player(world);
    const glm::vec3 normal = glm::normalize(random.signed_vector());
    player.slice(4.5f * up + 0.15f * random.signed_vector(), normal);
    player.wait(0.8f);
    ASSERT_EQ(world.piece_count(), 2);
    for (const auto& half : world.pieces()) {
      EXPECT_LT(unevenness_of_face(*half, whole), 0.01f);
    }
  }
}

TEST(Knife, TheHalvesSagApart) {
  JellyWorld world;
  Player(world).slice({0.0f, 0.5f, 0.0f}, {1.0f, 0.0f, 0.0f});
  expect_sound_rest(world);
  const glm::vec3 top{0.0f, 0.9f, 0.0f};
  EXPECT_GT(
      glm::distance(spot_near(world.pieces()[0], top).position, spot_near(world.pieces()[1], top).position),
      0.05f);
}

TEST(Knife, ASliceDrapesOverThePlatesRim) {
  JellyWorld world;
  Player player(world);
  player.slice({0.3f, 0.5f, 0.0f}, {1.0f, 0.0f, 0.0f});
  player.wait(0.05f);
  keep_only(world, player.smallest());
  Piece& slice = world.pieces()[0];
  // On its cut face, with a fifth of it beyond the rim.
  disturb(slice, [](const glm::vec3& at) { return NodeState{{1.6f - at.y, at.x - 0.08f, at.z}}; });
  player.wait_for_rest();
  const auto point_at = [&](float height) { return spot_near(slice, {0.5f, height, 0.0f}).position; };
  const glm::vec3 chord_middle = 0.5f * (point_at(0.1f) + point_at(0.9f));
  EXPECT_GT(point_at(0.5f).y - chord_middle.y, 0.1f);
}

TEST(Knife, ItCutsEveryPieceThatTheStrokeCrossesAndNoOther) {
  JellyWorld world;
  Player player(world);
  player.slice({0.0f, 0.5f, 0.0f}, {1.0f, 0.0f, 0.0f});
  player.wait_for_rest();
  const glm::vec3 eye{0.0f, 0.5f, 8.0f};
  const auto stroke_across = [&](float height, float from_x, float to_x) {
    world.slice({eye, glm::normalize(glm::vec3(from_x, height, 0.0f) - eye),
                 glm::normalize(glm::vec3(to_x, height, 0.0f) - eye)});
    player.wait(0.1f);
    return world.piece_count();
  };
  EXPECT_EQ(stroke_across(0.7f, 0.9f, 2.0f), 2);
  EXPECT_EQ(stroke_across(0.7f, 0.3f, 2.0f), 3);
  EXPECT_EQ(stroke_across(0.3f, -2.0f, 2.0f), 5);
}

TEST(Knife, ACrumbStaysWithItsNeighbour) {
  JellyWorld world;
  Player player(world);
  const Spot corner = spot_near(player.largest(), {0.5f, 1.0f, 0.5f});
  player.slice(corner.position - 0.04f * corner.outwards, corner.outwards);
  EXPECT_EQ(world.piece_count(), 1);
}

TEST(Knife, ThereAreNeverMoreThanFortyEightPieces) {
  JellyWorld world;
  Player player(world);
  int most_seen = 0;
  player.step = [&] {
    world.step();
    most_seen = std::max(most_seen, world.piece_count());
  };
  for (int stroke = 0; stroke < 30; ++stroke) {
    player.slice_at_random();
  }
  EXPECT_GE(player.smallest().body.rest_volume(), 0.9f * least_piece_volume);
  player.wait(1.0f);
  player.tear(player.largest());
  EXPECT_EQ(most_seen, 48);
  expect_sound_rest(world);
}

int count_events(const Events& events, Event::Kind kind) {
  return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
}

TEST(Knife, AtTheLimitACutOrATearMergesACrumbToMakeRoom) {
  JellyWorld world;
  Player player(world);
  player.dice(most_pieces);
  player.wait_for_rest();
  ASSERT_EQ(world.piece_count(), 48);
  world.take_events();

  player.pull(spot_near(player.largest(), up), 0.02f);
  EXPECT_EQ(count_events(world.take_events(), Event::Kind::joined), 0) << "a gentle pull needs no room";

  player.tear(player.largest());
  const Events of_tear = world.take_events();
  EXPECT_GE(count_events(of_tear, Event::Kind::joined), 1);
  EXPECT_GE(count_events(of_tear, Event::Kind::torn_off), 1);
  player.wait_for_rest();
  ASSERT_EQ(world.piece_count(), 48);

  player.slice_at_random();
  const Events of_cut = world.take_events();
  EXPECT_GE(count_events(of_cut, Event::Kind::joined), 1);
  EXPECT_GE(count_events(of_cut, Event::Kind::cut), 1);
  expect_sound_rest(world);
}

struct Circle {
  glm::vec2 centre;
  float radius;
};

/// The first on a spiral around the plate.
glm::vec2 free_place(const std::vector<Circle>& taken, float radius) {
  for (int step = 0;; ++step) {
    const float angle = 0.02f * static_cast<float>(step);
    const glm::vec2 place =
        (plate_radius + radius + 0.01f * angle) * glm::vec2(std::cos(angle), std::sin(angle));
    const auto is_in_the_way = [&](const Circle& other) {
      return glm::distance(place, other.centre) < radius + other.radius;
    };
    if (std::ranges::none_of(taken, is_in_the_way)) return place;
  }
}

float radius_from_above(const Piece& piece) {
  float radius = 0.0f;
  for (const glm::vec3& vertex : piece.drawn_vertices()) {
    radius = std::max(radius, glm::length(plan(vertex - piece.body.motion().centre)));
  }
  return radius;
}

/// The largest goes on the plate.
void set_out_apart(const JellyWorld& world, const Piece& largest) {
  constexpr float clearance = 0.03f;
  std::vector<Circle> taken;
  for (const auto& piece : world.pieces()) {
    const Motion& motion = piece->body.motion();
    const float radius = radius_from_above(*piece) + clearance;
    const bool is_largest = piece.get() == &largest;
    const glm::vec2 goal = is_largest ? glm::vec2(0.0f) : free_place(taken, radius);
    ASSERT_LT(glm::length(goal), table_radius);
    taken.push_back({goal, radius});
    const float floor = is_largest ? 0.0f : table_height;
    const glm::vec3 shift = at_height(goal - plan(motion.centre), floor - motion.low.y);
    disturb(*piece, [&](const glm::vec3& at) { return NodeState{at + shift}; });
  }
}

/// Dices the jelly into 48 pieces, and sets them out so that no two touch.
void scatter_over_the_table(JellyWorld& world) {
  Player player(world);
  player.dice(most_pieces);
  player.wait(0.6f);
  // The first time, some topple against their neighbours.
  for (int round = 0; round < 2; ++round) {
    set_out_apart(world, player.largest());
    player.wait_for_rest();
  }
  world.take_events();
}

TEST(Knife, AtTheLimitTheSmallestPieceHopsToANeighbourIfNoneTouch) {
  for (const Event::Kind wanted : {Event::Kind::cut, Event::Kind::torn_off}) {
    JellyWorld world;
    scatter_over_the_table(world);
    ASSERT_EQ(world.piece_count(), 48);
    Player player(world);
    const PieceId smallest = player.smallest().id;
    player.step = [&] {
      world.step();
      ASSERT_LE(world.piece_count(), 48);
    };
    if (wanted == Event::Kind::cut) {
      const glm::vec3 eye = 8.0f * up;
      const glm::vec3 middle = player.largest().body.motion().centre - eye;
      const glm::vec3 reach{0.5f, 0.0f, 0.0f};
      world.slice({eye, glm::normalize(middle - reach), glm::normalize(middle + reach)});
      player.wait(0.6f);
    } else {
      player.tear(player.largest());
    }
    const Events events = world.take_events();
    EXPECT_GE(count_events(events, wanted), 1);
    EXPECT_EQ(world.pieces().find(smallest), nullptr);
    expect_sound_rest(world);
  }
}

TEST(Fling, AThrownPieceKeepsTheHandsMomentum) {
  JellyWorld world;
  Player player(world);
  world.lift(spot_near(player.largest(), up));
  player.move_hand(1.5f * up, 0.5f);
  player.move_hand({1.2f, 0.0f, 0.0f}, 0.3f);
  player.let_go();
  player.wait(0.05f);
  EXPECT_EQ(world.piece_count(), 1);
  EXPECT_NEAR(player.largest().body.motion().velocity.x, 4.0f, 0.8f);
}

TEST(Fling, PiecesKnockEachOtherAbout) {
  JellyWorld world;
  Player player(world);
  player.slice({0.1f, 0.5f, 0.0f}, {1.0f, 0.0f, 0.0f});
  player.wait_for_rest();
  const float before = player.smallest().body.motion().centre.x;
  world.fling(player.largest(), {7.0f, 1.5f, 0.0f});
  player.wait(1.0f);
  EXPECT_GT(player.smallest().body.motion().centre.x, before + 0.3f);
}

TEST(Fling, APieceThatLeavesTheTableHopsBackOntoThePlate) {
  JellyWorld world;
  Player player(world);
  float lowest = 0.0f;
  player.step = [&] {
    world.step();
    lowest = std::min(lowest, player.largest().body.motion().centre.y);
  };
  world.fling(player.largest(), {14.0f, 9.0f, 0.0f});
  player.wait(3.0f);
  EXPECT_LT(lowest, -3.0f);
  expect_sound_rest(world);
  EXPECT_LT(glm::length(plan(player.largest().body.motion().centre)), plate_radius);
}

TEST(Fling, ALostPieceComesBackOverTheTablesEdgeWithoutAJump) {
  for (const float gravity : {0.0f, 1.0f}) {
    for (const CubeSize size : {CubeSize::small, CubeSize::large}) {
      JellyWorld world(size, 1, {.gravity = gravity});
      Player player(world);
      const Motion& motion = player.largest().body.motion();
      float longest_move_in_view = 0.0f;
      float lowest = 0.0f;
      player.step = [&] {
        const glm::vec3 before = motion.centre;
        world.step();
        lowest = std::min(lowest, motion.centre.y);
        if (motion.centre.y < -3.0f) return;
        longest_move_in_view = std::max(longest_move_in_view, glm::distance(motion.centre, before));
      };
      world.fling(player.largest(), {-9.0f, blend(4.0f, 10.0f, gravity), -12.0f});
      player.wait_for_rest();
      EXPECT_LT(lowest, -3.0f);
      EXPECT_LT(longest_move_in_view, 0.3f);
      EXPECT_LT(glm::length(plan(motion.centre)), well_radius);
    }
  }
}

TEST(Fling, AHeapThatIsThrownOffTheTableAllComesBack) {
  JellyWorld world;
  Player player(world);
  player.dice(12);
  for (const auto& piece : world.pieces()) {
    world.fling(*piece, {14.0f, 9.0f, 0.0f});
  }
  expect_sound_rest(world);
  for (const auto& piece : world.pieces()) {
    EXPECT_LT(glm::length(plan(piece->body.motion().centre)), table_radius);
  }
}

}  // namespace
}  // namespace pokeable::jelly
