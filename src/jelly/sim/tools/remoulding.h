// Turns whatever jelly there is back into one cube. This is animated, not simulated.
//
// Pieces that all know their home slide back into place. Otherwise they slump into the middle of the plate,
// and a new cube rises out of them. Either way it ends squashed, and the simulation makes that into a hop.
#pragma once

#include <vector>

#include "jelly/sim/pieces.h"

namespace pokeable::jelly {

class Remoulding {
 public:
  /// `shiver_s` is how long the pieces tremble first.
  Remoulding(const Pieces& pieces, CubeSize size, bool is_same_size, float shiver_s);

  /// One tick. Returns the new cube once it is the only piece.
  Piece* step(Pieces& pieces, std::uint32_t seed);
  CubeSize size() const { return size_; }

 private:
  struct Start {
    PieceId piece;
    glm::vec3 centre;
    glm::quat rotation;
    std::vector<glm::vec3> positions;
  };

  void shiver(const Start& start, Piece& piece) const;
  void slide_home(const Start& start, Piece& piece, float progress) const;
  void slump(const Start& start, Piece& piece, float progress) const;

  CubeSize size_;
  bool pieces_fit_;
  /// Negative while they shiver.
  float age_s_;
  std::vector<Start> starts_;
  PieceId cube_ = 0;
};

}  // namespace pokeable::jelly
