// The passes that visit the whole grid. There are two ways to run them, which give the same result bit for
// bit.
#pragma once

#include <memory>

#include "falling_sand/sim/scene.h"

namespace pokeable::falling_sand {

class Passes {
 public:
  virtual ~Passes() = default;

  /// Pairs each even row with the one below it for a parity of 0, and with the one above for 1.
  virtual void settle(Scene& scene, int parity) = 0;
  virtual void fall(Scene& scene) = 0;
  virtual void propose_reactions(Scene& scene) = 0;
  virtual void conduct_heat(Scene& scene) = 0;
  virtual void apply_reactions(Scene& scene) = 0;
};

/// Plain loops over every cell.
std::unique_ptr<Passes> make_reference_passes(const Grid& grid);
/// Sixteen cells at a time, in the tiles that are awake.
std::unique_ptr<Passes> make_fast_passes(const Grid& grid, int threads);

}  // namespace pokeable::falling_sand
