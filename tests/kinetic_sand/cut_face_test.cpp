// The drawn surface of a fresh cut: true to the blade's path, seamless, and striped with level layers.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <tuple>

#include "tests/kinetic_sand/scenes.h"

namespace pokeable::kinetic_sand {
namespace {

/// A twenty-fifth of a cell.
constexpr float allowed_distance_cm = 0.01f;
/// Where a face meets the loaf's outside, it draws back to leave a visible slit.
constexpr float allowed_slit_cm = cell_cm / 3.0f;
constexpr float allowed_angle_deg = 1.0f;
constexpr float above_bed_cm = 0.75f;

using Place = std::array<float, 3>;

Place place_of(const SurfaceVertex& vertex) {
  return {vertex.position_cm.x, vertex.position_cm.y, vertex.position_cm.z};
}

bool is_on_knife_face(const SurfaceVertex& vertex) {
  return vertex.home_normal.w == 127;
}

/// Either way along the direction counts, since a cut has two faces.
float normal_error_deg(const SurfaceVertex& vertex, const glm::vec2& direction) {
  const glm::vec3 normal = glm::normalize(unpack_normal(vertex.normal));
  return glm::degrees(std::asin(std::min(glm::length(glm::cross(normal, at_height(direction, 0.0f))), 1.0f)));
}

/// Time stands still, so nothing has begun to lean.
void cut_and_mesh(SandWorld& world, const Cut& cut) {
  Player(world, [] {}).make(cut);
  world.update_surface(true);
}

struct FaceVertex : SurfaceVertex {
  bool on_edge;

  [[nodiscard]] float tolerance_cm() const { return on_edge ? allowed_slit_cm : allowed_distance_cm; }
};

std::vector<FaceVertex> faces_of(const Cut& cut) {
  SandWorld world;
  cut_and_mesh(world, cut);
  std::vector<FaceVertex> faces;
  std::set<Place> outside;
  for (const Mesh& mesh : world.surface().meshes()) {
    for (const SurfaceVertex& vertex : world.surface().pool().vertices(mesh)) {
      if (!is_on_knife_face(vertex)) {
        outside.insert(place_of(vertex));
      } else if (vertex.position_cm.y > above_bed_cm) {
        faces.push_back({vertex, false});
      }
    }
  }
  for (FaceVertex& vertex : faces) {
    vertex.on_edge = outside.contains(place_of(vertex));
  }
  EXPECT_GT(std::ranges::count(faces, false, &FaceVertex::on_edge), 1000);
  return faces;
}

Cut straight_cut(const glm::vec2& through_cm, float degrees) {
  const glm::vec2 reach_cm =
      14.0f * glm::vec2(std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees)));
  return {{through_cm - reach_cm, through_cm + reach_cm}};
}

TEST(CutFace, IsFlatAtAnyAngle) {
  const glm::vec2 through_cm{0.3f, 0.6f};
  for (const float degrees : {0.0f, 3.0f, 17.0f, 30.0f, 45.0f, 71.0f, 90.0f, 133.0f, 200.0f}) {
    const Cut cut = straight_cut(through_cm, degrees);
    const glm::vec2 across = perpendicular(glm::normalize(cut.points_cm[1] - cut.points_cm[0]));
    int astray = 0;
    float worst_deg = 0.0f;
    for (const FaceVertex& vertex : faces_of(cut)) {
      const float off_cm = std::abs(glm::dot(plan(vertex.position_cm) - through_cm, across));
      astray += off_cm < vertex.tolerance_cm() ? 0 : 1;
      worst_deg = std::max(worst_deg, normal_error_deg(vertex, across));
    }
    EXPECT_EQ(astray, 0) << "at " << degrees << " degrees";
    EXPECT_LT(worst_deg, allowed_angle_deg) << "at " << degrees << " degrees";
  }
}

constexpr float circle_radius_cm = 7.0f;

std::vector<FaceVertex> faces_of_circle() {
  return faces_of(arc_cut({0.0f, 0.0f}, {0.0f, -circle_radius_cm}, 2.0f * pi));
}

TEST(CutFace, IsRoundOnACircle) {
  const std::vector<FaceVertex> faces = faces_of_circle();
  const auto radius_of = [](const FaceVertex& vertex) { return glm::length(plan(vertex.position_cm)); };
  double sum_cm = 0.0;
  for (const FaceVertex& vertex : faces) {
    sum_cm += radius_of(vertex);
  }
  // A blade that trails the hand runs a little inside the hand's circle.
  const auto radius_cm = static_cast<float>(sum_cm / static_cast<double>(faces.size()));
  EXPECT_NEAR(radius_cm, circle_radius_cm, 0.1f);
  const auto is_astray = [&](const FaceVertex& vertex) {
    return std::abs(radius_of(vertex) - radius_cm) >= vertex.tolerance_cm();
  };
  EXPECT_EQ(std::ranges::count_if(faces, is_astray), 0);
}

TEST(CutFace, NormalsFollowACircle) {
  float worst_deg = 0.0f;
  for (const FaceVertex& vertex : faces_of_circle()) {
    // An edge's vertices slide along the face to meet the outside, away from where the blade was measured.
    if (vertex.on_edge) continue;
    worst_deg = std::max(worst_deg, normal_error_deg(vertex, glm::normalize(plan(vertex.position_cm))));
  }
  EXPECT_LT(worst_deg, allowed_angle_deg);
}

TEST(CutFace, ShowsFourLevelLayersInOrder) {
  std::array<float, colour_count> lowest_cm{};
  std::array<float, colour_count> highest_cm{};
  lowest_cm.fill(loaf_top_cm);
  for (const SurfaceVertex& vertex : faces_of(straight_cut({0.0f, 0.0f}, 17.0f))) {
    const int colour = dominant_colour(vertex.colour_shares);
    lowest_cm[colour] = std::min(lowest_cm[colour], vertex.position_cm.y);
    highest_cm[colour] = std::max(highest_cm[colour], vertex.position_cm.y);
  }
  for (int colour = 1; colour < colour_count; ++colour) {
    const float line_cm = loaf_top_cm * static_cast<float>(colour) / colour_count;
    EXPECT_NEAR(highest_cm[colour - 1], line_cm, 0.6f) << "below line " << colour;
    EXPECT_NEAR(highest_cm[colour - 1], lowest_cm[colour], 0.5f) << "across line " << colour;
  }
}

TEST(CutFace, ChunksAgreeOnTheVerticesThatTheyShare) {
  SandWorld world;
  cut_and_mesh(world, straight_cut({0.3f, 0.6f}, 30.0f));
  std::map<std::tuple<Place, int, int>, SurfaceVertex> first_seen;
  int shared_on_faces = 0;
  int disagreements = 0;
  for (const Mesh& mesh : world.surface().meshes()) {
    for (const SurfaceVertex& vertex : world.surface().pool().vertices(mesh)) {
      // At the tip of a cut, its two faces meet in one place.
      const int face = is_on_knife_face(vertex) ? glm::sign(int{vertex.normal.z}) : 0;
      const auto [entry, is_new] = first_seen.try_emplace({place_of(vertex), vertex.owner, face}, vertex);
      if (is_new) continue;
      const SurfaceVertex& other = entry->second;
      const bool agree = glm::distance(glm::vec4(vertex.normal), glm::vec4(other.normal)) < 2.0f &&
                         vertex.colour_shares == other.colour_shares && vertex.home_cm == other.home_cm;
      disagreements += agree ? 0 : 1;
      shared_on_faces += is_on_knife_face(vertex) ? 1 : 0;
    }
  }
  EXPECT_GT(shared_on_faces, 100);
  EXPECT_EQ(disagreements, 0);
}

TEST(CutFace, CrossingCutsLeaveNoHoleInTheSurface) {
  SandWorld world;
  cut_and_mesh(world, straight_cut({0.3f, 0.6f}, 30.0f));
  cut_and_mesh(world, straight_cut({1.0f, 0.0f}, 105.0f));

  // In a closed surface, each edge is walked as often one way as the other.
  std::map<std::pair<Place, Place>, int> balance;
  const MeshPool& pool = world.surface().pool();
  for (const Mesh& mesh : world.surface().meshes()) {
    const std::span<const std::uint32_t> indices = pool.indices(mesh);
    for (std::size_t corner = 0; corner < indices.size(); ++corner) {
      const std::size_t next = corner % 3 == 2 ? corner - 2 : corner + 1;
      const Place from = place_of(pool.vertices()[indices[corner]]);
      const Place to = place_of(pool.vertices()[indices[next]]);
      const bool on_floor = std::max(from[1], to[1]) < 0.5f * cell_cm;
      if (from != to && !on_floor) balance[std::minmax(from, to)] += from < to ? 1 : -1;
    }
  }
  EXPECT_GT(balance.size(), 10'000U);
  EXPECT_EQ(std::ranges::count_if(balance, [](const auto& edge) { return edge.second != 0; }), 0);
}

TEST(Surface, NeverShowsHalfOfAChange) {
  SandWorld world;
  world.update_surface(true);
  const double fresh_cm3 = world.surface().volume_cm3();
  double worst_cm3 = 0.0;
  Player player(world, [&] {
    world.step();
    world.update_surface();
    if (world.rubble().count(ClumpState::held) > 0) return;
    worst_cm3 = std::max(worst_cm3, std::abs(world.surface().volume_cm3() - fresh_cm3));
  });
  // This slice slides aside, which changes dozens of chunks in one tick.
  player.make(lengthwise_cut(3.0f));
  player.wait(0.2f);
  EXPECT_LT(worst_cm3, 0.01 * fresh_cm3);
}

}  // namespace
}  // namespace pokeable::kinetic_sand
