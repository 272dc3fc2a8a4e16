// The drawn surface of the resting sand: one mesh for each chunk, rebuilt only where the cells changed.
// Nothing in the simulation reads it, so when it is brought up to date never changes the outcome.
#pragma once

#include <array>
#include <vector>

#include "kinetic_sand/sim/surface/mesh_pool.h"
#include "kinetic_sand/sim/surface/pose_field.h"
#include "kinetic_sand/sim/surface/quad_mesh.h"

namespace pokeable::kinetic_sand {

/// Sand that rejoins the grid may wait this long for its surface, while its clump is still drawn.
constexpr int surface_grace_ticks = fine_or_coarse(14, 44);

class GridSurface {
 public:
  /// Over twice what the roughest tray needs. A chunk that does not fit is retried on the next update.
  static constexpr std::uint32_t vertex_capacity = 320'000;

  GridSurface();

  /// Rebuilds the urgent chunks and enough of the others to keep within the grace period.
  /// `elapsed_ticks` have passed since the last update. At a high frame rate, a large change is built over
  /// two updates, and the old surface stays until all of the new one is ready. The answer is false
  /// after the first of those.
  bool update(SandGrid& grid, QuadMesh& builder, int elapsed_ticks);
  /// Moves the vertices to where their columns are posed, and back once they no longer are.
  void pose(const SandGrid& grid, const PoseField& poses);

  [[nodiscard]] const MeshPool& pool() const { return pool_; }
  [[nodiscard]] std::span<const Mesh> meshes() const { return meshes_; }
  [[nodiscard]] double volume_cm3() const;

 private:
  /// A chunk that has been built and is not yet shown.
  struct Prepared {
    int chunk;
    Range vertices;
    Range indices;
  };

  bool prepare_half(SandGrid& grid, QuadMesh& builder);
  void show_prepared(SandGrid& grid);
  void show(SandGrid& grid, int chunk, std::span<const SurfaceVertex> vertices,
            std::span<const std::uint32_t> indices);
  void rebuild(SandGrid& grid, QuadMesh& builder, int chunk);
  void pose_chunk(const SandGrid& grid, const PoseField& poses, int chunk);

  MeshPool pool_;
  std::array<Mesh, chunk_count> meshes_{};
  std::array<bool, chunk_count> was_posed_{};
  std::array<int, chunk_count> waited_ticks_{};
  std::vector<Prepared> prepared_;
  std::vector<SurfaceVertex> prepared_vertices_;
  std::vector<std::uint32_t> prepared_indices_;
  /// A prepared chunk changed again before it could be shown, and every update since has had urgent work.
  bool is_change_ongoing_ = false;
  /// Waiting chunks are rebuilt in turn, starting here.
  int next_in_turn_ = 0;
};

}  // namespace pokeable::kinetic_sand
