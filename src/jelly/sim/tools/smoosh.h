// Merges pieces.
//
// A chunk that comes back to where it was torn from is drawn into place by its old bonds, and the tear heals.
// Any other piece is copied into the larger one's lattice as it lies.
#pragma once

#include <vector>

#include "jelly/sim/events.h"
#include "jelly/sim/pieces.h"
#include "jelly/sim/tools/seam.h"

namespace pokeable::jelly {

/// Sets a piece moving and turning so that it would be back in its old place in `base` after that long, or
/// `detour` away from there. Both must know their home.
void steer_home(Piece& piece, const Piece& base, float within_s, const glm::vec3& detour = glm::vec3(0.0f));

class Smoosh {
 public:
  struct Homecoming {
    /// Its first piece is the smaller.
    Seam seam;
    float age_s = 0.0f;
  };

  /// The two pieces touch around that point of the world. Returns false if there is no room for the result.
  bool merge(Pieces& pieces, const Piece& one, const Piece& other, const glm::vec3& touch, Events& events);
  /// Does nothing unless the two were once neighbours, and lie nearly as they did then.
  bool welcome_home(const Piece& chunk, const Piece& base, Events& events);

  /// Call this before each tick.
  void prepare(const Pieces& pieces);
  /// One substep.
  void solve(const Pieces& pieces) const;
  /// One tick.
  void heal(Pieces& pieces, CubeSize size);
  void clear() { homecomings_.clear(); }

  const std::vector<Homecoming>& homecomings() const { return homecomings_; }

 private:
  std::vector<Homecoming> homecomings_;
};

}  // namespace pokeable::jelly
