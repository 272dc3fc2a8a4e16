// Chooses the points of a surface that stand for it in contacts.
#pragma once

#include <vector>

#include "jelly/sim/body/lattice.h"
#include "jelly/sim/shape/mesh.h"

namespace pokeable::jelly {

/// They lie about a cell apart. Tips are chosen first, then corners and edges, since those are what would
/// poke through.
std::vector<Embedding> choose_probes(const Shape& shape, const Mesh& mesh, const Lattice& lattice);

}  // namespace pokeable::jelly
