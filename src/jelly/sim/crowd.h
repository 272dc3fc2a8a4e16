// Saves work among many small pieces, where it cannot be seen. They are soft enough for longer substeps, and
// most of them hardly move from one tick to the next.
#pragma once

#include <vector>

#include "jelly/sim/contact/contacts.h"
#include "jelly/sim/material.h"
#include "jelly/sim/pieces.h"

namespace pokeable::jelly {

class Crowd {
 public:
  struct Plan {
    int substeps = substeps_per_tick;
    /// They have moved so little that their contacts with the stage and with each other still hold.
    PieceSet steady = 0;
  };

  /// Call this before each tick in which anything moves.
  Plan plan_tick(const Pieces& pieces, const Material& material);

 private:
  struct Member {
    PieceId piece;
    /// Where it was when all its contacts were last found, and how far its nodes have gone since.
    glm::vec3 centre{0.0f};
    float travel = 0.0f;
    bool has_contacts = false;
  };

  std::vector<Member> members_;
  int ticks_kept_ = 0;
};

}  // namespace pokeable::jelly
