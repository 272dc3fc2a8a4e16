// Brings back the pieces that fall off the table. Each hops up over the edge that it left by, onto the plate.
#pragma once

#include <vector>

#include "jelly/sim/hop.h"
#include "jelly/sim/material.h"
#include "jelly/sim/pieces.h"

namespace pokeable::jelly {

class Homecomings {
 public:
  /// Call this after a tick, once the pieces have been measured.
  void step(const Pieces& pieces, const Material& material);

 private:
  std::vector<Hop> hops_;
};

}  // namespace pokeable::jelly
