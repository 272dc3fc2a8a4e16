// The twelve-second loop. It plays the real tools on a generated world, and aims them at the lake and the
// trees that it finds there. Only the closing wipe is steered. What it shows depends on the seed and the time
// alone.
#pragma once

#include "falling_sand/sim/world.h"

namespace pokeable::falling_sand {

class Demo {
 public:
  static constexpr int loop_s = 12;

  /// Gives the world the demo's size, and its own seed's landscape.
  explicit Demo(World& world);

  /// Goes to a time since the demo began, in either direction.
  void seek(double time_s);

 private:
  /// The columns at which things happen.
  struct Landmarks {
    int lake = 0;
    int tree = 0;
    int dune = 0;
    /// The world's edge from which a wave has the lower hills to cross.
    int low_side = 0;
  };

  Landmarks find_landmarks() const;
  void play_tick();
  void wipe(float share);

  World& world_;
  State first_;
  Landmarks landmarks_;
};

}  // namespace pokeable::falling_sand
