// The grains that were strewn lately. A mesh is strewn whole whenever it changes, yet most of its vertices
// are usually as they were.
//
// The vertices are taken in short runs, each known by a 64-bit fingerprint of its bytes. What is in a vertex
// decides whether a run ends there, so one that is added or lost upsets only its own run.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "kinetic_sand/view/specks.h"

namespace pokeable::kinetic_sand {

class GrainCache {
 public:
  GrainCache();

  /// Appends what `strew_grains` would.
  void strew(std::span<const SurfaceVertex> vertices, const Graininess& graininess,
             std::vector<SpeckVertex>& specks);

 private:
  struct Run {
    std::uint64_t fingerprint = 0;
    /// Its specks, counted from the first that was ever kept.
    std::uint64_t first = 0;
    std::uint32_t count = 0;
  };

  /// A run of the mesh that is being strewn, and what holds its place in the table.
  struct Pending {
    std::span<const SurfaceVertex> vertices;
    std::uint64_t fingerprint;
    Run known;
  };

  void split_into_runs(std::span<const SurfaceVertex> vertices, const Graininess& graininess);
  Run& run_for(std::uint64_t fingerprint);
  void keep(std::uint64_t fingerprint, std::span<const SpeckVertex> specks);

  std::vector<Pending> pending_;
  std::vector<Run> runs_;
  /// A ring, in which the newest take the place of the oldest. No run wraps round its end.
  std::vector<SpeckVertex> kept_;
  std::uint64_t kept_count_ = 0;
};

}  // namespace pokeable::kinetic_sand
