// The jelly that a pull draws out, from the grip to the point beneath it where it will tear.
#pragma once

#include "jelly/sim/pieces.h"

namespace pokeable::jelly {

struct Neck {
  /// 0 for none.
  PieceId piece = 0;
  /// Both are in rest space.
  glm::vec3 grip{0.0f};
  glm::vec3 root{0.0f};

  float rest_length() const { return glm::distance(grip, root); }

  /// How many times its rest length it is drawn.
  float stretch(const Pieces& pieces) const {
    const Piece* pulled = pieces.find(piece);
    if (pulled == nullptr) return 1.0f;
    const Skin& skin = pulled->skin();
    return glm::distance(skin.place(grip).position, skin.place(root).position) / rest_length();
  }

  /// From 0 to 1.
  float tautness(const Pieces& pieces) const { return smooth_ramp(1.05f, 1.6f, stretch(pieces)); }
};

}  // namespace pokeable::jelly
