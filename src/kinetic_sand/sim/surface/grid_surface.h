// The drawn surface of the resting sand: one mesh for each chunk, rebuilt only where the cells changed.
// Nothing in the simulation reads it, so when it is brought up to date never changes the outcome.
#pragma once

#include <array>

#include "kinetic_sand/sim/surface/mesh_pool.h"
#include "kinetic_sand/sim/surface/pose_field.h"
#include "kinetic_sand/sim/surface/quad_mesh.h"

namespace pokeable::kinetic_sand {

/// Sand that rejoins the grid may wait this long for its surface, while its clump is still drawn.
constexpr int surface_grace_ticks = 14;

class GridSurface {
 public:
  /// Over twice what the roughest tray needs. A chunk that does not fit is retried on the next update.
  static constexpr std::uint32_t vertex_capacity = 320'000;

  GridSurface() : pool_(vertex_capacity, chunk_count) {}

  /// Rebuilds the urgent chunks and enough of the others to keep within the grace period, then poses them.
  /// `elapsed_ticks` have passed since the last update.
  void update(SandGrid& grid, const PoseField& poses, QuadMesh& builder, int elapsed_ticks);

  [[nodiscard]] const MeshPool& pool() const { return pool_; }
  [[nodiscard]] std::span<const Mesh> meshes() const { return meshes_; }
  [[nodiscard]] double volume_cm3() const;

 private:
  void rebuild(SandGrid& grid, QuadMesh& builder, int chunk);
  void pose(const SandGrid& grid, const PoseField& poses, int chunk);

  MeshPool pool_;
  std::array<Mesh, chunk_count> meshes_{};
  std::array<bool, chunk_count> was_posed_{};
  /// Waiting chunks are rebuilt in turn, starting here.
  int next_in_turn_ = 0;
};

}  // namespace pokeable::kinetic_sand
