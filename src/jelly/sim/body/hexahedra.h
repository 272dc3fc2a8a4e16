// The elasticity of the cells, four at a time: Neo-Hookean shear, an exact volume, and a barrier against
// folds.
//
// Each batch moves its nodes before the next reads them. Taking the forces at the predicted positions like
// this adds a viscosity of one substep, which quiets the lattice's own modes and leaves the slow wobble
// alone.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/core/lanes.h"
#include "jelly/sim/body/lattice.h"

namespace pokeable::jelly {

/// Four cells that share no node. Spare lanes point at eight immovable nodes after the real ones.
struct CellBatch {
  std::array<std::array<Lanes*, lane_count>, corner_count> nodes;
  /// Indices into the lattice's cells, or -1.
  std::array<int, lane_count> cells;
  Lanes fill;
  Lanes stiffness;
  /// The sum of a cell's inverse masses, and that sum with each signed by its corner's side on two axes.
  struct {
    Lanes total;
    Lanes xy;
    Lanes xz;
    Lanes yz;
  } lightness;
};

/// The batches point into `positions`, each of which has its node's inverse mass in its fourth lane.
std::vector<CellBatch> batch_cells(const Lattice& lattice, std::span<Lanes> positions);

/// One substep of that length.
void solve_cells(std::span<const CellBatch> batches, float shear_modulus, float volume_ratio, float length_s);

/// The barrier against folds alone, on every cell.
void unfold_cells(std::span<const CellBatch> batches);

/// Writes each cell's largest stretch, and returns the volume of all.
float measure_cells(std::span<const CellBatch> batches, std::span<float> stretches);

/// How many cells have a corner that is inside out.
int count_inverted_cells(std::span<const CellBatch> batches);

}  // namespace pokeable::jelly
