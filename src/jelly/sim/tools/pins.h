// Springs that draw nodes towards places. A pin knows its node by its place in the lattice, so it carries
// over to the parts of a piece that is divided.
#pragma once

#include <span>
#include <vector>

#include "jelly/sim/pieces.h"

namespace pokeable::jelly {

class Pins {
 public:
  /// `firmness` is the share of the way that the node goes in each substep, and `lead` the share of a shift
  /// that its target follows.
  void add(const Piece& piece, NodeIndex node, const glm::vec3& target, float firmness, float lead = 1.0f);
  void clear() { pins_.clear(); }
  void turn_targets(const glm::quat& rotation, const glm::vec3& pivot);
  void hand_over(PieceId parent, std::span<Piece* const> parts);

  /// Call this before each tick. It drops the pins of pieces that are gone.
  void prepare(const Pieces& pieces);
  /// One substep, with every target moved by `shift`.
  void solve(const glm::vec3& shift = glm::vec3(0.0f)) const;

 private:
  struct Pin {
    PieceId piece;
    glm::ivec3 place;
    NodeIndex node;
    glm::vec3 target;
    float firmness;
    float lead;
    Body* body = nullptr;
  };

  std::vector<Pin> pins_;
};

/// Holds a piece where it rests, against a tool at `rest`. Jelly within `radius` of the tool stays free.
Pins anchor(const Piece& piece, const glm::vec3& rest, float radius);

}  // namespace pokeable::jelly
