// Takes points of the world into one piece's rest space, where its field tells how far they are from it.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "jelly/sim/piece.h"

namespace pokeable::jelly {

class Obstacle {
 public:
  struct NearPoint {
    Lanes rest;
    /// Among the points that were given.
    std::size_t index;
    /// From the surface, and negative inside it.
    float gap;
    /// How far the estimate before `rest` was from the point.
    float miss;
  };

  /// Points further than `reach` from the piece are of no interest. It lasts until the piece next moves.
  Obstacle(const Piece& piece, float reach);

  /// Nothing if the point is far outside.
  std::optional<glm::vec3> rest_position_of(Lanes point) const;
  /// Each candidate comes with only its index. Those within reach are filled in, and moved to the front.
  std::span<NearPoint> keep_near(std::span<const Lanes> points, std::span<NearPoint> candidates) const;

 private:
  Lanes unbent(Lanes offset) const;
  bool is_beyond_bounds(Lanes rest) const;
  /// Moves an estimate of a point's rest position nearer to the truth.
  void refine(Lanes point, NearPoint& estimate) const;
  /// Goes on from one refinement until the estimate is good. False if it never is.
  bool converge(Lanes point, NearPoint& estimate) const;

  const Piece& piece_;
  float reach_;
  /// The reach, and the most by which the piece's best linear fit is wrong, short of a hard pull.
  float margin_;
  std::array<Lanes, 3> columns_{};
  Lanes origin_;
  Lanes low_;
  Lanes high_;
};

}  // namespace pokeable::jelly
