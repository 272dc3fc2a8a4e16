#include "jelly/sim/tools/weak_shell.h"

#include "engine/core/noise.h"

namespace pokeable::jelly {
namespace {

constexpr float face_chunk_radius = 0.37f;
constexpr float most_chunk_share = 0.42f;
constexpr float wear_s = 0.02f;

/// The jelly within that distance of a point.
float volume_within(const Piece& piece, const glm::vec3& rest, float radius) {
  float volume = 0.0f;
  for (const Lattice::Cell& cell : piece.body.lattice().cells()) {
    volume += cell.fill * saturate(0.5f + (radius - glm::distance(cell.rest(), rest)) / cell_size);
  }
  return volume * cell_volume;
}

/// 1 on a face, and about a quarter on a corner.
float share_of_a_face(const Piece& piece, const glm::vec3& rest) {
  const float half_ball = 2.0f / 3.0f * pi * cube(face_chunk_radius);
  return saturate(volume_within(piece, rest, face_chunk_radius) / half_ball);
}

/// The shell reaches further from an edge or a corner, but still holds less.
float chunk_radius(const Piece& piece, const glm::vec3& rest) {
  float radius = face_chunk_radius * blend(1.42f, 1.0f, share_of_a_face(piece, rest));
  while (volume_within(piece, rest, radius) > most_chunk_share * piece.body.rest_volume()) {
    radius *= 0.96f;
    if (radius < 0.5f * cell_size) break;
  }
  return radius;
}

/// Like a length, but its contours are dodecahedra with about the volume of the spheres.
float facet_distance(const glm::vec3& offset) {
  const glm::vec3 size = glm::abs(offset);
  const glm::vec3 along_faces = 0.935f * size + 0.578f * glm::vec3(size.y, size.z, size.x);
  return std::max({along_faces.x, along_faces.y, along_faces.z});
}

}  // namespace

float bond_strength(const glm::ivec3& place, std::uint32_t seed) {
  return 1.0f + 0.2f * noise(off_axis(glm::vec3(place)) * 0.7f, seed);
}

WeakShell::WeakShell(const Piece& piece, const glm::vec3& rest, std::uint32_t seed)
    : centre_(rest), radius_(chunk_radius(piece, rest)), seed_(seed) {
  // A face has to be scooped out, but a corner snaps off nearly flat.
  const float flatness = 0.6f * smooth_ramp(0.75f, 0.25f, share_of_a_face(piece, rest));
  const glm::vec3 outwards =
      normalize_or(piece.shape.outwards(rest) + 2.0f * normalize_or(rest - piece.body.rest_centre(), up), up);
  ball_centre_ = rest + outwards * (radius_ * flatness);
  ball_radius_ = radius_ * (1.0f + 0.84f * flatness);
  const std::vector<Lattice::Cell>& cells = piece.body.lattice().cells();
  for (std::size_t index = 0; index < cells.size(); ++index) {
    if (std::abs(distance(cells[index].rest())) < 0.75f * cell_size) {
      bonds_.push_back({index, bond_strength(cells[index].place, seed)});
    }
  }
}

// Gelatin breaks in broad facets, and on those in scallops: smooth hollows that meet in sharp ridges.
float WeakShell::distance(const glm::vec3& rest) const {
  constexpr float ragged_reach = 0.2f;
  const float plain = glm::distance(rest, ball_centre_) - ball_radius_;
  if (std::abs(plain) > ragged_reach) return plain;
  const glm::vec3 point = off_axis(rest);
  const float lumps = 0.055f * noise(point * 4.2f, seed_);
  const float scallops =
      0.068f * (0.3f - std::abs(noise(off_axis(point) * glm::vec3(7.5f, 4.2f, 6.0f), seed_ + 1)));

  const float facets =
      0.85f * radius_ / ball_radius_ * (facet_distance(off_axis(rest - ball_centre_)) - ball_radius_ - plain);
  const float scale = std::min(radius_ / face_chunk_radius, 1.0f);
  const float ragged =
      plain + (facets + (lumps + scallops) * scale) * smooth_ramp(ragged_reach, 0.06f, std::abs(plain));
  constexpr float peak_reach = 0.06f;
  if (std::abs(ragged) > peak_reach) return ragged;
  return ragged +
         0.009f * scale * noise(point * 16.0f, seed_ + 2) * smooth_ramp(peak_reach, 0.03f, std::abs(ragged));
}

bool WeakShell::wear(const Piece& piece, float breaking_stretch) {
  // A thin part can stretch far while the shell hardly does. It must not do so without limit.
  constexpr float stray_allowance = 1.9f;
  const std::vector<float>& stretches = piece.body.stretches();
  const float stray_strain = (std::ranges::max(stretches) - 1.0f) / stray_allowance;
  bool has_failed = false;
  tension_ = 0.0f;
  for (Bond& bond : bonds_) {
    const float strain = std::max(stretches[bond.cell] - 1.0f, stray_strain);
    const float load = strain / ((breaking_stretch - 1.0f) * bond.strength);
    bond.damage = std::max(bond.damage + (load > 1.0f ? tick_s : -tick_s) / wear_s, 0.0f);
    has_failed |= bond.damage >= 1.0f;
    tension_ = std::max(tension_, saturate(load));
  }
  return has_failed;
}

}  // namespace pokeable::jelly
