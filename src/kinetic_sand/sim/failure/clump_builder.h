// Makes one piece of a partition into a waiting clump: its mesh in both shapes, its spheres, and the faces
// that it shares with other pieces.
#pragma once

#include <optional>
#include <vector>

#include "kinetic_sand/sim/failure/partition.h"
#include "kinetic_sand/sim/failure/worn_shape.h"
#include "kinetic_sand/sim/rubble/rubble.h"

namespace pokeable::kinetic_sand {

/// The links between two pieces, added up.
struct SharedFace {
  int piece;
  int other_piece;
  int links;
  glm::vec3 middle_sum_cm;
  glm::vec3 normal_sum;
};

class ClumpBuilder {
 public:
  ClumpBuilder(const SandGrid& grid, Rubble& rubble, QuadMesh& mesh)
      : grid_(grid), rubble_(rubble), mesh_(mesh) {}

  /// The clump, placed where the piece is. Nothing for a piece that is too small or does not fit the pools.
  /// Appends the faces that it shares with earlier pieces. `bond_strength` is relative to ordinary sand.
  std::optional<int> build(const Partition& partition, int piece, std::vector<SharedFace>& faces,
                           float bond_strength = 1.0f);

 private:
  void mesh_piece(const Partition& partition, int piece, std::vector<SharedFace>& faces);
  void write_vertices(const glm::vec3& to_home_cm);

  const SandGrid& grid_;
  Rubble& rubble_;
  QuadMesh& mesh_;
  WornShape worn_;
  std::vector<std::int32_t> cracked_nodes_;
  std::vector<std::uint8_t> on_crack_;
  std::vector<ClumpCell> cells_;
};

}  // namespace pokeable::kinetic_sand
