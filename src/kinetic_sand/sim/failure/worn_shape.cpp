#include "kinetic_sand/sim/failure/worn_shape.h"

#include "engine/core/noise.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr float lump_size_cm = 0.62f;
constexpr float lump_height_cm = 0.16f;
constexpr float grit_height_cm = 0.06f;
/// How far a flat face comes back out after smoothing.
constexpr float kept_face_share = 1.0f;
/// How much of the lumpiness shows on what was a flat face.
constexpr float face_lumpiness = 0.12f;

/// A large piece splits into lobes of about this size, with fissures between them.
constexpr float lobe_size_cm = 1.9f;
/// In units of the noise whose zeros they follow. What was a packed face only cracks.
constexpr float fissure_width = 0.22f;
constexpr float face_fissure_width = 0.17f;
/// Their depth for a unit of that width.
constexpr float fissure_slope_cm = 3.0f;
/// What sticks out further than this many radii is the first to go, and loses this share of the excess.
constexpr float sheltered_radii = 1.2f;
constexpr float corner_loss = 0.15f;

}  // namespace

void WornShape::compute(const QuadMesh& mesh, const glm::vec3& centre_cm, float volume_cm3) {
  positions_.clear();
  for (const QuadMesh::Node& node : mesh.nodes()) {
    positions_.push_back(node.dual.position_cm);
  }
  const float radius_cm = sphere_radius(volume_cm3);
  smooth(mesh, 1);
  // Packed sand is stronger, so a large piece keeps more of its faces and their edges.
  const float kept_face = kept_face_share * smooth_ramp(0.3f, 0.8f, radius_cm);
  for (std::size_t node = 0; node < positions_.size(); ++node) {
    const glm::vec3 outwards = face_normal(mesh.nodes()[node]);
    positions_[node] +=
        outwards * (kept_face * glm::dot(mesh.nodes()[node].dual.position_cm - positions_[node], outwards));
  }
  measure(mesh, centre_cm);
  const std::uint32_t seed = hash(mesh.nodes().front().cube);
  break_into_lobes(mesh, centre_cm, radius_cm, seed);
  measure(mesh, centre_cm);
  swell_to(volume_cm3);

  const float height_share = std::min(radius_cm / lump_size_cm, 1.25f);
  for (std::size_t node = 0; node < positions_.size(); ++node) {
    const float lump = lump_height_cm * height_share * noise(off_axis(positions_[node]) / lump_size_cm, seed);
    const float grit = grit_height_cm * (2.0f * to_unit(hash(seed, static_cast<std::uint32_t>(node))) - 1.0f);
    const DualVertex& dual = mesh.nodes()[node].dual;
    const float share =
        dual.on_surface ? blend(face_lumpiness, 1.0f, std::max(dual.looseness, crumbled_[node])) : 1.0f;
    // A face stays flat, but its outline is as ragged as the break.
    const glm::vec3 flat = face_normal(mesh.nodes()[node]);
    const glm::vec3 ragged = normals_[node] * (lump + grit);
    positions_[node] += ragged - flat * ((1.0f - share) * glm::dot(ragged, flat));
  }
  measure(mesh, centre_cm);
  swell_to(volume_cm3);
  measure(mesh, centre_cm);
}

void WornShape::break_into_lobes(const QuadMesh& mesh, const glm::vec3& centre_cm, float radius_cm,
                                 std::uint32_t seed) {
  const float largeness = smooth_ramp(0.6f, 1.3f, radius_cm);
  crumbled_.assign(positions_.size(), 0.0f);
  if (largeness == 0.0f) return;
  for (std::size_t node = 0; node < positions_.size(); ++node) {
    const glm::vec3 from_centre_cm = positions_[node] - centre_cm;
    const float lobe = noise(off_axis(positions_[node]) / lobe_size_cm, seed + 1);
    const float width = mesh.nodes()[node].dual.on_surface ? face_fissure_width : fissure_width;
    const float fissure_cm = fissure_slope_cm * width * square(saturate(1.0f - std::abs(lobe) / width));
    const float exposed_cm = glm::length(from_centre_cm) - radius_cm * (sheltered_radii + 0.35f * lobe);
    const glm::vec3 outwards = normalize_or(from_centre_cm, up);
    const float lost_cm = corner_loss * std::clamp(exposed_cm, 0.0f, 0.5f * radius_cm);
    positions_[node] -= largeness * (outwards * lost_cm + normals_[node] * fissure_cm);
    crumbled_[node] = largeness * smooth_ramp(0.03f, 0.2f, lost_cm + fissure_cm);
  }
}

void WornShape::smooth(const QuadMesh& mesh, int passes) {
  for (int pass = 0; pass < passes; ++pass) {
    sums_.assign(positions_.size(), glm::vec4(0.0f));
    for (const QuadMesh::Quad& quad : mesh.quads()) {
      const glm::vec4 sum{
          positions_[quad[0]] + positions_[quad[1]] + positions_[quad[2]] + positions_[quad[3]], 4.0f};
      for (const std::int32_t node : quad) {
        sums_[node] += sum;
      }
    }
    for (std::size_t node = 0; node < positions_.size(); ++node) {
      positions_[node] = glm::vec3(sums_[node]) / sums_[node].w;
    }
  }
}

void WornShape::measure(const QuadMesh& mesh, const glm::vec3& centre_cm) {
  normals_.assign(positions_.size(), glm::vec3(0.0f));
  volume_cm3_ = 0.0f;
  for (const QuadMesh::Quad& quad : mesh.quads()) {
    const glm::vec3 area = 0.5f * glm::cross(positions_[quad[2]] - positions_[quad[0]],
                                             positions_[quad[3]] - positions_[quad[1]]);
    volume_cm3_ += glm::dot(area, positions_[quad[0]] - centre_cm) / 3.0f;
    for (const std::int32_t node : quad) {
      normals_[node] += area;
    }
  }
  area_cm2_ = 0.0f;
  for (glm::vec3& normal : normals_) {
    area_cm2_ += 0.25f * glm::length(normal);
    normal = normalize_or(normal, up);
  }
}

void WornShape::swell_to(float volume_cm3) {
  // The area grows as the surface moves out, so a full step would overshoot.
  const float offset_cm =
      std::clamp(0.85f * (volume_cm3 - volume_cm3_) / area_cm2_, -cell_cm, 0.7f * cell_cm);
  for (std::size_t node = 0; node < positions_.size(); ++node) {
    positions_[node] += normals_[node] * offset_cm;
  }
}

}  // namespace pokeable::kinetic_sand
