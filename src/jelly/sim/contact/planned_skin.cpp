#include "jelly/sim/contact/planned_skin.h"

#include <utility>

namespace pokeable::jelly {
namespace {

/// How far a skin can stand out from the hull of its probes.
constexpr float bulge_beyond_probes = 0.03f;
constexpr float hull_margin = 0.005f;
/// About what a skin lacks before any shift, as a share of the volume.
constexpr float tolerated_loss = 0.006f;

}  // namespace

PlannedSkin::PlannedSkin(const Piece& piece)
    : piece_(piece), skin_(piece.skin()), shifts_(skin_.frames().box, glm::vec3(0.0f)), proposal_(shifts_) {
  if (!piece.skin_shifts().all().empty()) skin_.follow(piece.body);
  for (const Embedding& probe : piece.probes) {
    hull_.include(Hull::reaches_of(piece.body.lanes(probe)));
  }
  hull_ = hull_.grown(bulge_beyond_probes);
}

float PlannedSkin::longest_shift() const {
  const auto squared_length = [](const glm::vec3& shift) { return length_squared(shift); };
  return glm::length(std::ranges::max(shifts_.values, {}, squared_length));
}

void PlannedSkin::shift(const Grid<glm::vec3>& further) {
  skin_.displace(further);
  for (std::size_t corner = 0; corner < shifts_.values.size(); ++corner) {
    shifts_.values[corner] += further.values[corner];
  }
}

bool PlannedSkin::adopt_proposal() {
  if (!has_any_shift(proposal_)) return false;
  shift(proposal_);
  std::ranges::fill(proposal_.values, glm::vec3(0.0f));
  may_have_shrunk_ = true;
  forget_solid();
  return true;
}

const DrawnSolid& PlannedSkin::solid() {
  if (solid_) return *solid_;
  std::vector<glm::vec3> vertices = skin_.place_vertices(piece_.mesh);
  if (std::exchange(may_have_shrunk_, false)) restore_volume(vertices);
  Hull hull;
  for (const glm::vec3& point : vertices) {
    hull.include(Hull::reaches_of(to_lanes(point)));
  }
  hull_ = hull.grown(hull_margin);
  return solid_.emplace(piece_.mesh, std::move(vertices));
}

// What is pressed in at one place swells the piece all over.
void PlannedSkin::restore_volume(std::span<glm::vec3> vertices) {
  const Body& body = piece_.body;
  const float loss = 1.0f - enclosed_volume(piece_.mesh, vertices) / body.rest_volume();
  if (loss <= tolerated_loss) return;

  const glm::mat3 swelling = body.motion().deformation * ((loss - tolerated_loss) / 3.0f);
  const auto shift_at = [&](const glm::vec3& rest) { return swelling * (rest - body.rest_centre()); };
  Grid<glm::vec3> further(shifts_.box);
  for_each_place(further.box, [&](const glm::ivec3& corner) {
    further[corner] = shift_at(glm::vec3(corner) * cell_size);
  });
  shift(further);
  // The skin follows a linear field of shifts exactly, so the vertices need not be placed again.
  for (std::size_t vertex = 0; vertex < vertices.size(); ++vertex) {
    vertices[vertex] += shift_at(piece_.mesh.vertices[vertex].rest);
  }
}

}  // namespace pokeable::jelly
