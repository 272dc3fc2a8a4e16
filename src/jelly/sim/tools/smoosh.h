// Merges pieces, one pair at a time.
//
// A chunk that comes back to where it was torn from is drawn into place by its old bonds, and the tear heals.
// Any other piece sticks where it touches, and is copied into the larger one's lattice as it lies.
#pragma once

#include <optional>

#include "jelly/sim/events.h"
#include "jelly/sim/pieces.h"
#include "jelly/sim/tools/fusion.h"
#include "jelly/sim/tools/seam.h"

namespace pokeable::jelly {

/// Sets a piece moving and turning so that it would be back in its old place in `base` after that long, or
/// `detour` away from there. Both must know their home.
void steer_home(Piece& piece, const Piece& base, float within_s, const glm::vec3& detour = glm::vec3(0.0f));

class Smoosh {
 public:
  /// The two pieces touch around that point of the world.
  void merge(const Piece& one, const Piece& other, const glm::vec3& touch, Events& events);
  /// As `merge`, but they stay as they lie even if they were once neighbours, which is quicker.
  void stick(const Piece& one, const Piece& other, const glm::vec3& touch, Events& events);
  /// Does nothing, and says so, unless the two were once neighbours and lie nearly as they did then.
  bool welcome_home(const Piece& one, const Piece& other, Events& events);

  /// Call this before each tick.
  void prepare(const Pieces& pieces);
  /// One substep.
  void solve(const Pieces& pieces) const;
  /// One tick. If there is no room for the result, the two stay apart.
  void fuse(Pieces& pieces, CubeSize size);
  void clear() { merge_.reset(); }

  bool is_merging() const { return merge_.has_value(); }
  /// The bonds that are drawing a chunk home, or null.
  const Seam* healing() const { return merge_ && merge_->seam ? &*merge_->seam : nullptr; }

 private:
  struct Merge {
    PieceId base;
    PieceId added;
    std::optional<Seam> seam;
    std::optional<Fusion> fusion;
    int ticks = 0;
  };

  std::optional<Merge> merge_;
};

}  // namespace pokeable::jelly
