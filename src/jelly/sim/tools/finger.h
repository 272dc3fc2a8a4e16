// The fingertip that pokes: it presses in, further the longer it is held, and never tears.
//
// It holds the nodes that it first touches. As a free contact, it would soon slip between them.
#pragma once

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
  void prepare(const Pieces& pieces);
  void solve() const;

  bool is_pressing() const { return spot_.piece != 0; }
  /// From 0 to 1.
  float depth() const;
  const Spot& spot() const { return spot_; }
  float radius() const { return radius_; }

 private:
  Spot spot_;
  Pins tip_;
  Pins anchors_;
  float radius_ = 0.0f;
  float strength_ = 0.0f;
  float pressed_s_ = 0.0f;
  /// In radii of the tip.
  float depth_ = 0.0f;
  bool is_held_ = false;
};

}  // namespace pokeable::jelly
