// The fingertip that pokes: a ball that presses in, further the longer it is held, and never tears.
#pragma once

#include "jelly/sim/contact/contacts.h"
#include "jelly/sim/picking.h"
#include "jelly/sim/tools/pins.h"

namespace pokeable::jelly {

class Finger {
 public:
  /// `strength` runs from 0 to 1.
  void press(const Piece& piece, const Spot& spot, float strength);
  /// Even the shortest tap makes its whole dent first.
  void release() { is_held_ = false; }
  void drop();

  /// Call this before each tick.
  void prepare(const Pieces& pieces, Contacts& contacts);
  void solve() const { anchors_.solve(); }

  bool is_pressing() const { return spot_.piece != 0; }
  /// From 0 to 1.
  float depth() const;

 private:
  Spot spot_;
  Pins anchors_;
  float radius_ = 0.0f;
  float strength_ = 0.0f;
  float pressed_s_ = 0.0f;
  /// In radii of the ball.
  float depth_ = 0.0f;
  bool is_held_ = false;
};

}  // namespace pokeable::jelly
