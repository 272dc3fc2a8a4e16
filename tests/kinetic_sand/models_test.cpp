// The sculpted models are closed surfaces of the right size.
#include <gtest/gtest.h>

#include <map>

#include "engine/core/maths.h"
#include "kinetic_sand/view/hand_skeleton.h"
#include "kinetic_sand/view/models/hand_model.h"
#include "kinetic_sand/view/models/sculpture.h"

namespace pokeable::sand_models {
namespace {

/// The edges of that finish's triangles that no other triangle runs back along.
int open_edges(const PropMesh& mesh, Finish finish) {
  std::map<std::pair<std::uint32_t, std::uint32_t>, int> crossings;
  for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
    const std::uint32_t from = mesh.indices[corner];
    const std::uint32_t to = mesh.indices[corner % 3 == 2 ? corner - 2 : corner + 1];
    if (mesh.vertices[from].finish == static_cast<float>(finish))
      crossings[std::minmax(from, to)] += from < to ? 1 : -1;
  }
  return static_cast<int>(
      std::ranges::count_if(crossings, [](const auto& edge) { return edge.second != 0; }));
}

TEST(Sculpture, OfABallIsClosedAndFacesOutwards) {
  PropMesh mesh;
  append_sculpture(mesh, {.low_cm = glm::vec3(-2.4f),
                          .high_cm = glm::vec3(2.4f),
                          .cell_cm = 0.15f,
                          .distance_cm = [](const glm::vec3& at_cm) { return glm::length(at_cm) - 2.0f; },
                          .vertex_at = [](const glm::vec3& at_cm,
                                          const glm::vec3& normal) { return PropVertex{at_cm, normal}; }});
  float volume_cm3 = 0.0f;
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    const auto corner = [&](std::size_t step) {
      return mesh.vertices[mesh.indices[first + step]].position_cm;
    };
    volume_cm3 += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6.0f;
  }
  EXPECT_NEAR(sphere_radius(volume_cm3), 2.0f, 0.01f);
  EXPECT_EQ(open_edges(mesh, Finish::birch), 0);
}

TEST(Sculpture, OfTheGloveIsClosedAndEachFingertipFollowsItsOwnBone) {
  PropMesh mesh;
  append_hand(mesh);
  EXPECT_EQ(open_edges(mesh, Finish::glove), 0);
  for (std::size_t digit = 0; digit < kinetic_sand::digit_count; ++digit) {
    const glm::vec3 tip_cm = kinetic_sand::joint_cm(digit, kinetic_sand::bones_per_digit);
    const PropVertex nearest = std::ranges::min(mesh.vertices, {}, [&](const PropVertex& vertex) {
      return glm::distance(vertex.position_cm, tip_cm);
    });
    EXPECT_EQ(nearest.mounts.x, (digit + 1) * kinetic_sand::bones_per_digit - 1);
    EXPECT_GT(nearest.mount_shares.x, 220);
  }
}

}  // namespace
}  // namespace pokeable::sand_models
