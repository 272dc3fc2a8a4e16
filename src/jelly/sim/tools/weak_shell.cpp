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
  float radius =
      face_chunk_radius * blend(1.33f, 1.0f, smooth_ramp(0.15f, 0.85f, share_of_a_face(piece, rest)));
  while (volume_within(piece, rest, radius) > most_chunk_share * piece.body.rest_volume()) {
    radius *= 0.96f;
    if (radius < 0.5f * cell_size) break;
  }
  return radius;
}

}  // namespace

float bond_strength(const glm::ivec3& place, std::uint32_t seed) {
  return 1.0f + 0.2f * noise(off_axis(glm::vec3(place)) * 0.7f, seed);
}

WeakShell::WeakShell(const Piece& piece, const glm::vec3& rest, std::uint32_t seed)
    : centre_(rest),
      radius_(chunk_radius(piece, rest)),
      outwards_(normalize_or(
          piece.shape.outwards(rest) + 2.0f * normalize_or(rest - piece.body.rest_centre(), up), up)),
      seed_(seed) {
  // A face has to be scooped out, but a corner snaps off nearly flat.
  const float flatness = 0.6f * smooth_ramp(0.75f, 0.25f, share_of_a_face(piece, rest));
  ball_centre_ = rest + outwards_ * (radius_ * flatness);
  ball_radius_ = radius_ * (1.0f + 0.84f * flatness);
  hollows_ = Scallops(piece.shape, ball_centre_, ball_radius_, 0.6f * radius_, seed);
  dents_ = Scallops(piece.shape, ball_centre_, ball_radius_, 0.45f * radius_, seed + 1);
  const std::vector<Lattice::Cell>& cells = piece.body.lattice().cells();
  for (std::size_t index = 0; index < cells.size(); ++index) {
    if (std::abs(distance(cells[index].rest())) < 0.75f * cell_size) {
      bonds_.push_back({index, bond_strength(cells[index].place, seed)});
    }
  }
}

float WeakShell::distance(const glm::vec3& rest) const {
  constexpr float ragged_reach = 0.2f;
  const float plain = glm::distance(rest, ball_centre_) - ball_radius_;
  if (std::abs(plain) > ragged_reach) return plain;
  const glm::vec3 point = off_axis(rest);
  const float scale = std::min(radius_ / face_chunk_radius, 1.0f);
  const float lumps =
      scale * (0.045f * noise(point * 3.6f, seed_) + 0.007f * noise(point * 12.0f, seed_ + 1));
  return plain + (lumps + hollows_.relief(rest) - dents_.relief(rest)) *
                     smooth_ramp(ragged_reach, 0.06f, std::abs(plain));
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
