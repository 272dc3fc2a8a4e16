#include "jelly/sim/piece.h"

#include <utility>

#include "jelly/sim/contact/probes.h"

namespace pokeable::jelly {
namespace {

float torn_share(const Shape& shape, const Mesh& mesh) {
  constexpr std::size_t most_samples = 64;
  constexpr int half_torn = (Grain::smooth + Grain::torn) / 2;
  const std::size_t stride = mesh.vertices.size() / most_samples + 1;
  int samples = 0;
  int torn = 0;
  for (std::size_t vertex = 0; vertex < mesh.vertices.size(); vertex += stride) {
    ++samples;
    torn += shape.grain(mesh.vertices[vertex].rest).finish > half_torn ? 1 : 0;
  }
  return static_cast<float>(torn) / static_cast<float>(std::max(samples, 1));
}

}  // namespace

Piece::Piece(Shape rest_shape, float volume, const Body::StateAt& state_at)
    : Piece(mesh_with_volume(rest_shape, volume), std::move(rest_shape), volume, state_at) {}

Piece::Piece(Mesh surface, Shape&& rest_shape, float volume, const Body::StateAt& state_at)
    : mesh(std::move(surface)),
      bounds(bounds_of(mesh)),
      shape(std::move(rest_shape)),
      body(shape, volume, state_at),
      probes(choose_probes(shape, mesh, body.lattice())),
      size_(cube_root(volume)),
      stoutness_(6.0f * square(size_) / area_of(mesh)),
      tornness_(torn_share(shape, mesh)),
      skin_(body) {}

Piece::Piece(Part&& part, const Piece& parent)
    : Piece(std::move(part.mesh), std::move(part.shape), part.volume, [&](const Lattice::Node& node) {
        return parent.body.state(parent.body.lattice().embed(node.rest()));
      }) {
  body.take_volume_correction(parent.body);
  knows_its_home = parent.knows_its_home;
  is_supported = parent.is_supported;
  firmness = parent.firmness;
  soft_spot = parent.soft_spot;
  for (const Inclusion& inclusion : parent.inclusions) {
    if (inclusion.is_in(shape)) inclusions.push_back(inclusion);
  }
}

const Skin& Piece::skin() const {
  if (std::exchange(followed_version_, skin_version()) != skin_version()) {
    skin_.follow(body);
    skin_shifts_.apply_to(skin_);
  }
  return skin_;
}

std::vector<glm::vec3> Piece::drawn_vertices() const {
  return skin().place_vertices(mesh);
}

void Piece::measure() {
  body.measure();
  // Slow enough to hide in the motion, and to last through a nudge.
  constexpr float fading_per_travel = 0.25f;
  skin_shifts_.fade(fading_per_travel * body.motion().speed * tick_s);
  ++version_;
}

bool Piece::shift_skin_towards(const Grid<glm::vec3>& goal, float step) {
  ++shift_count_;
  return skin_shifts_.approach(goal, step);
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
