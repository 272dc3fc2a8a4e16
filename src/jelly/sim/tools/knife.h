// Slices every piece that a stroke crosses, along one plane.
#pragma once

#include <span>
#include <vector>

#include "jelly/sim/events.h"
#include "jelly/sim/pieces.h"
#include "jelly/sim/tools/room_maker.h"

namespace pokeable::jelly {

/// A stroke as the eye sees it: the plane through the eye and both ends. The directions have unit length.
struct Stroke {
  glm::vec3 eye;
  glm::vec3 towards_start;
  glm::vec3 towards_end;
};

class Knife {
 public:
  /// Marks the pieces that the stroke crosses, and wakes them.
  void strike(const Pieces& pieces, const Stroke& stroke, RoomMaker& room_maker);
  /// One tick. A stroke through many pieces takes a few, so that no frame is long.
  void cut(Pieces& pieces, const RoomMaker& room_maker, Events& events);
  void clear();
  bool is_cutting() const { return !marks_.empty(); }
  bool has_marked(PieceId piece) const { return std::ranges::count(marks_, piece, &Mark::piece) > 0; }
  int bonds_broken() const { return bonds_broken_; }

 private:
  /// A plane in a piece's rest space. Being fitted there keeps the face flat when the piece relaxes.
  struct Mark {
    PieceId piece;
    glm::vec4 plane;
    glm::vec3 world_normal;
  };
  struct Shove {
    PieceId piece;
    glm::vec3 velocity;
    int ticks_left;
  };

  void shove(const Pieces& pieces);
  /// Strokes gather during a pause, and the later ones must cut the parts that the first leaves.
  void hand_over_marks(PieceId parent, std::span<Piece* const> parts);

  std::vector<Mark> marks_;
  std::vector<Shove> shoves_;
  int ticks_until_next_cut_ = 0;
  int bonds_broken_ = 0;
};

}  // namespace pokeable::jelly
