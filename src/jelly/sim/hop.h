// Steers a piece along an arch that rises straight up and comes straight down, so that it lands without a
// skid.
#pragma once

#include "jelly/sim/piece.h"

namespace pokeable::jelly {

/// The arch is a cubic Bezier curve for the piece's centre.
struct Hop {
  PieceId piece = 0;
  glm::vec3 start{0.0f};
  glm::vec3 end{0.0f};
  /// Of the two middle control points. The arch itself stays lower.
  float height = 0.0f;
  float duration_s = 1.0f;
  float elapsed_s = 0.0f;

  /// One tick. Only the piece's velocity is set, so it still wobbles, turns and collides.
  void steer(Piece& hopper);
  bool is_over() const { return elapsed_s >= duration_s; }
  /// It also ends if its piece is gone, or is peeled, having been caught or thrown.
  bool is_over_for(const Piece* hopper) const {
    return hopper == nullptr || is_over() || hopper->peeled_s > 0.0f;
  }
};

}  // namespace pokeable::jelly
