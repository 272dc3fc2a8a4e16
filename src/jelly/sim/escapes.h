// Frees a piece that has come to rest inside another, or threaded through it. It slips out and hops on top.
#pragma once

#include <vector>

#include "jelly/sim/hop.h"
#include "jelly/sim/pieces.h"

namespace pokeable::jelly {

class Escapes {
 public:
  /// The smaller of the two leaves, unless one is already leaving or it has tried too often.
  void part(Piece& first, Piece& second, const Pieces& pieces);
  /// Call this after a tick, once the pieces have been measured.
  void step(const Pieces& pieces);
  /// Such a piece passes through all others.
  bool is_escaping(PieceId piece) const;

 private:
  std::vector<Hop> hops_;
};

}  // namespace pokeable::jelly
