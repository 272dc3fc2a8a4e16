// Finds the jelly under a pointer.
#pragma once

#include <optional>

#include "jelly/sim/pieces.h"

namespace pokeable::jelly {

/// A point of a piece's surface.
struct Spot {
  PieceId piece = 0;
  glm::vec3 rest{0.0f};
  glm::vec3 position{0.0f};
  glm::vec3 outwards = up;
};

Spot spot_at(const Piece& piece, const glm::vec3& rest);
/// The point of the surface nearest to a rest position.
Spot spot_near(const Piece& piece, const glm::vec3& rest);

/// The first probe of any piece but `ignored` that a ray passes close to. It is rough, and far quicker than
/// `pick`.
std::optional<Spot> pick_roughly(const Pieces& pieces, const glm::vec3& origin, const glm::vec3& direction,
                                 PieceId ignored);

/// Where a ray first meets the drawn surface. `direction` has unit length.
std::optional<Spot> pick(const Pieces& pieces, const glm::vec3& origin, const glm::vec3& direction);

/// `pick`, or failing that the nearest point of a crumb that the ray just misses. A crumb can be narrower
/// than a fingertip.
std::optional<Spot> pick_to_grab(const Pieces& pieces, const glm::vec3& origin, const glm::vec3& direction);

}  // namespace pokeable::jelly
