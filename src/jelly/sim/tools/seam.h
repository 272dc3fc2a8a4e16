// The bonds between two pieces that share a rest space: one for each node that both have. While every bond
// holds, the two move as the one piece that they were.
#pragma once

#include <vector>

#include "jelly/sim/piece.h"

namespace pokeable::jelly {

class Seam {
 public:
  struct Bond {
    glm::ivec3 place;
    NodeIndex first;
    NodeIndex second;
    /// At 1 the bond has failed.
    float damage = 0.0f;
  };

  Seam(const Piece& first_piece, const Piece& second_piece);

  bool joins(PieceId one, PieceId other) const {
    return (one == first && other == second) || (one == second && other == first);
  }
  /// One substep. Each bond closes that share of its gap, or less as it wears.
  void solve(Body& first_body, Body& second_body, float firmness) const;

  PieceId first;
  PieceId second;
  std::vector<Bond> bonds;
};

}  // namespace pokeable::jelly
