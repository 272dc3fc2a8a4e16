// Watches the jelly, and turns what happens into sounds, toasts, slow motion and the Easter egg.
#pragma once

#include "engine/toy/toasts.h"
#include "jelly/sim/jelly_world.h"

namespace pokeable::jelly {

class Commentary {
 public:
  Commentary(JellyWorld& world, Sounds& sounds, Toasts& toasts)
      : world_(world), sounds_(sounds), toasts_(toasts) {}

  /// Call this after every tick.
  void observe();
  /// Remoulds the jelly for the Reset button or a change of size, neither of which earns anything.
  void start_afresh(CubeSize size);

  /// The most pieces that there have ever been.
  int record() const { return record_; }
  /// Simulated seconds per real second. A tear is slowed for a moment, to be seen.
  double pace() const;
  /// From 0 to 1 while the Easter egg's shimmer runs, and otherwise 0.
  float shimmer() const;

 private:
  void report(const Event& event);
  void count_pieces();

  JellyWorld& world_;
  Sounds& sounds_;
  Toasts& toasts_;
  int record_ = 1;
  /// The most since the jelly was last in one piece.
  int most_apart_ = 1;
  bool is_proud_ = false;
  float slowed_s_ = 0.0f;
  float shimmer_s_ = 0.0f;
};

}  // namespace pokeable::jelly
