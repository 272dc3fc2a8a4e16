#include "jelly/sim/piece.h"

#include <utility>

namespace pokeable::jelly {
namespace {

/// Of the surface around each corner of the lattice, the point that sticks out furthest.
std::vector<Embedding> choose_probes(const Shape& shape, const Mesh& mesh, const Lattice& lattice) {
  constexpr float pull_to_middle = 0.12f;
  struct Patch {
    glm::vec3 sum{0.0f};
    float count = 0.0f;
    glm::vec3 outwards{0.0f};
    glm::vec3 best{0.0f};
    float best_score = -1e9f;
  };
  Grid<Patch> patches(lattice.nearest_nodes().box);
  const auto patch_of = [&](const glm::vec3& rest) -> Patch& {
    return patches[patches.box.nearest(cell_at(rest + 0.5f * cell_size))];
  };
  for (const Mesh::Vertex& vertex : mesh.vertices) {
    Patch& patch = patch_of(vertex.rest);
    patch.sum += vertex.rest;
    patch.count += 1.0f;
  }
  for (Patch& patch : patches.values) {
    if (patch.count > 0.0f) patch.outwards = shape.outwards(patch.sum / patch.count);
  }
  for (const Mesh::Vertex& vertex : mesh.vertices) {
    Patch& patch = patch_of(vertex.rest);
    const glm::vec3 offset = vertex.rest - patch.sum / patch.count;
    const float score = glm::dot(offset, patch.outwards) - pull_to_middle * glm::length(offset);
    if (score <= patch.best_score) continue;
    patch.best = vertex.rest;
    patch.best_score = score;
  }
  std::vector<Embedding> probes;
  for (const Patch& patch : patches.values) {
    if (patch.count > 0.0f) probes.push_back(lattice.embed(patch.best));
  }
  return probes;
}

}  // namespace

Piece::Piece(Shape rest_shape, float volume, const Body::StateAt& state_at)
    : shape(std::move(rest_shape)),
      mesh(mesh_of(shape)),
      body(shape, volume, state_at),
      probes(choose_probes(shape, mesh, body.lattice())),
      size_(cube_root(volume)),
      skin_(body) {}

Piece::Piece(Shape rest_shape, float volume, const Piece& parent)
    : Piece(std::move(rest_shape), volume, [&](const Lattice::Node& node) {
        return parent.body.state(parent.body.lattice().embed(node.rest()));
      }) {
  knows_its_home = parent.knows_its_home;
  is_supported = parent.is_supported;
  firmness = parent.firmness;
  soft_spot = parent.soft_spot;
  for (const Inclusion& inclusion : parent.inclusions) {
    if (inclusion.is_in(shape)) inclusions.push_back(inclusion);
  }
}

const Skin& Piece::skin() const {
  if (std::exchange(skin_version_, version_) != version_) skin_.follow(body);
  return skin_;
}

std::vector<glm::vec3> Piece::drawn_vertices() const {
  std::vector<glm::vec3> points;
  points.reserve(mesh.vertices.size());
  for (const Mesh::Vertex& vertex : mesh.vertices) {
    points.push_back(skin().place(vertex.rest).position);
  }
  return points;
}

void Piece::measure() {
  body.measure();
  ++version_;
}

void Piece::peel() {
  constexpr float moment_s = 0.15f;
  wake();
  peeled_s = moment_s;
  since_impact_s = 1.0f;
}

void Piece::wake() {
  is_asleep = false;
  calm_s = 0.0f;
  since_stirred_s = 0.0f;
}

}  // namespace pokeable::jelly
