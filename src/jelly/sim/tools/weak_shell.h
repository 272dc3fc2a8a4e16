// Where a pull will tear: a ragged shell around the grip, whose size is the chunk's.
//
// Each cell that the shell passes through is a bond with a strength of its own. Overstretching wears a bond
// away over some milliseconds, so one bad frame breaks nothing.
#pragma once

#include <cstdint>
#include <vector>

#include "jelly/sim/piece.h"
#include "jelly/sim/tools/scallops.h"

namespace pokeable::jelly {

class WeakShell {
 public:
  WeakShell(const Piece& piece, const glm::vec3& rest, std::uint32_t seed);

  /// Negative within the chunk.
  float distance(const glm::vec3& rest) const;
  const glm::vec3& centre() const { return centre_; }
  float radius() const { return radius_; }
  glm::vec3 deepest_point() const {
    return centre_ - outwards_ * (ball_radius_ - glm::distance(ball_centre_, centre_));
  }

  /// One tick. Returns whether a bond has failed.
  bool wear(const Piece& piece, float breaking_stretch);
  /// How near the most stretched bond is to failing, from 0 to 1.
  float tension() const { return tension_; }

 private:
  struct Bond {
    std::size_t cell;
    float strength;
    float damage = 0.0f;
  };

  glm::vec3 centre_;
  float radius_;
  glm::vec3 outwards_;
  /// The sphere that the shell follows.
  glm::vec3 ball_centre_{0.0f};
  float ball_radius_ = 0.0f;
  /// In the piece that stays, and in the chunk.
  Scallops hollows_;
  Scallops dents_;
  std::uint32_t seed_;
  std::vector<Bond> bonds_;
  float tension_ = 0.0f;
};

/// A bond's seeded share of the breaking strain.
float bond_strength(const glm::ivec3& place, std::uint32_t seed);

}  // namespace pokeable::jelly
