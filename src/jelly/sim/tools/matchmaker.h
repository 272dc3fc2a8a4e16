// Decides when pieces merge: one that is put down on another, and with Smoosh in hand, any that rest
// together.
#pragma once

#include <span>

#include "jelly/sim/contact/collisions.h"
#include "jelly/sim/tools/smoosh.h"

namespace pokeable::jelly {

class Matchmaker {
 public:
  /// For a moment, `piece` merges with whatever it touches. It also leans towards `onto`, unless that is 0.
  /// After a tap among several pieces, it first waits a moment for one of them to be tapped.
  void put_down(PieceId piece, PieceId onto, bool is_tap);
  void set_smooshing(bool is_smooshing) { is_smooshing_ = is_smooshing; }
  void clear() { eager_s_ = waiting_s_ = 0.0f; }

  /// One tick, in which at most one merge begins.
  void step(const Pieces& pieces, std::span<const Meeting> meetings, Smoosh& smoosh, Events& events);

 private:
  bool waits_for_second_tap(const Pieces& pieces, std::span<const Meeting> meetings);
  bool place_eager_piece(const Pieces& pieces, std::span<const Meeting> meetings, Smoosh& smoosh,
                         Events& events);

  bool is_smooshing_ = false;
  PieceId eager_ = 0;
  PieceId onto_ = 0;
  float eager_s_ = 0.0f;
  float waiting_s_ = 0.0f;
  /// Two taps have named the pair, so no third piece will do.
  bool is_pair_chosen_ = false;
};

}  // namespace pokeable::jelly
