// A pull thins the jelly into a neck, and while strands join a chunk to its hollow, they draw each face out
// into a funnel. Both are only drawn. The lattice is too coarse for so thin a neck, and would whip back as
// the strands snapped.
#pragma once

#include <vector>

#include "jelly/sim/jelly_world.h"

namespace pokeable::jelly {

struct Funnel {
  const Piece* piece;
  /// Where it is narrowest.
  glm::vec3 throat;
  /// A unit vector, along the pull and out of the piece.
  glm::vec3 axis;
  /// How far it reaches behind the throat, and to each side.
  float depth;
  float radius;
  /// The share of its width that the throat loses.
  float narrowing;
  /// How far the throat is drawn along the axis.
  float lengthening;
};

/// `lag_s` is how far the picture is behind the simulation.
std::vector<Funnel> funnels_of(const JellyWorld& world, float lag_s);
/// How hard the jelly in the hand is pulled, by its neck or by strands, from 0 to 1.
float tautness_of(const JellyWorld& world, float lag_s);
/// For each frame of the piece's skin.
Grid<glm::vec3> shifts_of(const Funnel& funnel);

}  // namespace pokeable::jelly
