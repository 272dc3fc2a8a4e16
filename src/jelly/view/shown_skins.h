// The pieces' skins as the picture shows them: with their funnels, and between ticks a little behind the
// simulation.
#pragma once

#include <map>

#include "engine/core/picture_clock.h"
#include "jelly/sim/jelly_world.h"

namespace pokeable::jelly {

class ShownSkins {
 public:
  /// A piece that the picture before did not show between ticks starts from where it is.
  void follow(const Pieces& pieces, const Tween& tween);
  /// Adds the funnels that a pull and its strands draw, until the next `follow`.
  void draw_out(const JellyWorld& world);

  const Skin& of(const Piece& piece) const;
  /// Whether it is shown otherwise than by its own skin.
  bool differs(const Piece& piece) const { return &of(piece) != &piece.skin(); }
  /// From where a point of a piece is to where it is shown.
  glm::vec3 offset_at(const Piece& piece, const glm::vec3& rest) const;
  float lag_s() const { return lag_s_; }

 private:
  std::map<PieceId, Skin> lagging_;
  std::map<PieceId, Skin> drawn_out_;
  float lag_s_ = 0.0f;
};

}  // namespace pokeable::jelly
