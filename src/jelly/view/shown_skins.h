// The pieces' skins as the picture shows them, which between ticks is a little behind the simulation.
#pragma once

#include <map>

#include "engine/core/picture_clock.h"
#include "jelly/sim/pieces.h"

namespace pokeable::jelly {

class ShownSkins {
 public:
  /// A piece that the picture before did not show between ticks starts from where it is.
  void follow(const Pieces& pieces, const Tween& tween);

  const Skin& of(const Piece& piece) const;
  bool lags(const Piece& piece) const { return lagging_.contains(piece.id); }
  /// From where a point of a piece is to where it is shown.
  glm::vec3 offset_at(const Piece& piece, const glm::vec3& rest) const;
  float lag_s() const { return lag_s_; }

 private:
  std::map<PieceId, Skin> lagging_;
  float lag_s_ = 0.0f;
};

}  // namespace pokeable::jelly
