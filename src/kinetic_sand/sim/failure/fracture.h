// Turns a region of the grid into jointed clumps. The work is spread over ticks, by a count rather than a
// clock so that every machine finishes on the same tick, and the region then changes hands all at once.
#pragma once

#include <optional>
#include <vector>

#include "kinetic_sand/sim/failure/clump_builder.h"
#include "kinetic_sand/sim/material.h"

namespace pokeable::kinetic_sand {

struct FractureSettings {
  /// These two are relative to ordinary sand.
  float clump_size = 1.0f;
  float bond_strength = 1.0f;
  /// The share of that strength that is left across the main cracks.
  float crack_strength = 1.0f;
  std::uint32_t seed = 0;
  float largest_clump_cm = Material{}.largest_clump_cm();
  Brink brink = Brink::none;
};

class Fracture {
 public:
  Fracture(SandGrid& grid, Rubble& rubble, Crumbs& crumbs, QuadMesh& mesh);

  void begin(const Region& region, const FractureSettings& settings);
  /// Abandons the work so far, as when a knife has cut the region again.
  void cancel();
  /// Does one tick's work, or that share of it. True when all of it is done.
  bool advance(float effort = 1.0f);
  /// Moves the region's sand out of the grid, and returns the clumps that now hold it, all held.
  std::vector<int> finish(const Region& region);

 private:
  void join_clumps();
  void roughen_scar(const Region& region);

  SandGrid& grid_;
  Rubble& rubble_;
  Crumbs& crumbs_;
  Partition partition_;
  ClumpBuilder builder_;
  /// By piece.
  std::vector<std::optional<int>> clumps_;
  std::vector<SharedFace> faces_;
  RegionMap scar_;
  FractureSettings settings_;
};

}  // namespace pokeable::kinetic_sand
