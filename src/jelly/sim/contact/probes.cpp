#include "jelly/sim/contact/probes.h"

#include <array>

namespace pokeable::jelly {
namespace {

constexpr int rank_count = 12;
/// Radii of the ball that a probe keeps to itself, in samples. A sharp edge needs its probes closer together.
constexpr float flat_spacing = 3.9f;
constexpr float sharp_spacing = 2.9f;
constexpr float tip_spacing = 1.3f;

glm::ivec3 sample_at(const Shape& shape, const glm::vec3& rest) {
  const Box inner = shape.distances.box.grown(-1);
  return inner.nearest(shape.distances.box.low +
                       glm::ivec3(rest / sample_size - glm::vec3(shape.distances.box.low)));
}

/// From 0 where the surface is flat or hollow, by the field's Laplacian.
int sharpness_rank(const Shape& shape, const glm::ivec3& sample) {
  constexpr float ranks_per_curvature = 0.13f;
  const float* here = &shape.distances[sample];
  const glm::ivec3 stride = shape.distances.strides();
  float curvature = 0.0f;
  for (int axis = 0; axis < 3; ++axis) {
    curvature += (here[stride[axis]] + here[-stride[axis]] - 2.0f * *here) / square(sample_size);
  }
  return std::clamp(static_cast<int>(curvature * ranks_per_curvature), 0, rank_count - 1);
}

void claim_ball(Grid<std::uint8_t>& claimed, const glm::ivec3& centre, float radius) {
  const Box around = Box{centre, glm::ivec3(1)}.grown(static_cast<int>(radius)).shared_with(claimed.box);
  for_each_place(around, [&](const glm::ivec3& sample) {
    claimed[sample] |= length_squared(glm::vec3(sample - centre)) < square(radius) ? 1 : 0;
  });
}

/// The vertices that reach furthest towards the faces, edges and corners of a box.
std::vector<glm::vec3> extremes_of(const Mesh& mesh) {
  std::vector<glm::vec3> extremes;
  for_each_place({{0, -1, -1}, {2, 3, 3}}, [&](const glm::ivec3& way) {
    if (9 * way.x + 3 * way.y + way.z <= 0) return;
    const auto reach = [&](const Mesh::Vertex& vertex) { return glm::dot(vertex.rest, glm::vec3(way)); };
    const auto [least, most] = std::ranges::minmax_element(mesh.vertices, {}, reach);
    extremes.insert(extremes.end(), {least->rest, most->rest});
  });
  return extremes;
}

}  // namespace

std::vector<Embedding> choose_probes(const Shape& shape, const Mesh& mesh, const Lattice& lattice) {
  std::array<std::vector<glm::vec3>, rank_count> ranks;
  for (const Mesh::Vertex& vertex : mesh.vertices) {
    ranks[sharpness_rank(shape, sample_at(shape, vertex.rest))].push_back(vertex.rest);
  }
  Grid<std::uint8_t> claimed(shape.distances.box);
  std::vector<Embedding> probes;
  std::vector<glm::vec3> tips;
  for (const glm::vec3& rest : extremes_of(mesh)) {
    const auto is_beside = [&](const glm::vec3& tip) {
      return glm::distance(tip, rest) < tip_spacing * sample_size;
    };
    if (std::ranges::any_of(tips, is_beside)) continue;
    tips.push_back(rest);
    claim_ball(claimed, sample_at(shape, rest), sharp_spacing);
    probes.push_back(lattice.embed(rest));
  }
  for (int rank = rank_count - 1; rank >= 0; --rank) {
    for (const glm::vec3& rest : ranks[rank]) {
      const glm::ivec3 sample = sample_at(shape, rest);
      if (claimed[sample] != 0) continue;
      claim_ball(claimed, sample, rank > 2 ? sharp_spacing : flat_spacing);
      probes.push_back(lattice.embed(rest));
    }
  }
  return probes;
}

}  // namespace pokeable::jelly
