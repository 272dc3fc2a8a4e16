// Puts a resting clump back into the grid, in the very shape in which it is drawn.
#pragma once

#include <span>
#include <vector>

#include "kinetic_sand/sim/grid/packing.h"
#include "kinetic_sand/sim/rubble/clump.h"

namespace pokeable::kinetic_sand {

class Depositor {
 public:
  Depositor(SandGrid& grid, Packer& packer) : grid_(grid), packer_(packer) {}

  /// Adds all of the clump's mass to the grid. What overlaps sand that is already there fills the crevices
  /// around it, which fuses a pile. Changes nothing, and returns false, if the clump would touch no sand.
  bool deposit(const Clump& clump, const MeshPool& meshes, std::span<const ClumpCell> cells,
               std::uint32_t tick);

 private:
  void place_vertices(const Clump& clump, const MeshPool& meshes);
  void measure_cover(std::span<const std::uint32_t> indices, std::uint32_t first_vertex);
  void cover_under(const glm::vec3& a, const glm::vec3& b, const glm::vec3& c);
  void spread_colours(const Clump& clump, std::span<const ClumpCell> cells);
  [[nodiscard]] bool touches_sand() const;
  void keep_faces_packed(std::span<const SurfaceVertex> vertices);
  Mass pour(const Clump& clump, std::uint32_t tick);
  [[nodiscard]] int index_of(const glm::ivec3& cell) const;

  SandGrid& grid_;
  Packer& packer_;
  CellBox box_;
  glm::ivec3 size_{0};
  /// The clump's vertices, in cells from the low corner of the box.
  std::vector<glm::vec3> points_;
  /// By cell of the box: the share of it that the clump covers, and the clump's colours there.
  std::vector<float> cover_;
  std::vector<glm::vec4> colours_;
};

}  // namespace pokeable::kinetic_sand
