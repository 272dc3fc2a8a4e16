// The contacts of one tick. Each keeps a point of one body on its own side of a plane, which is fixed or
// rides on a point of another body.
#pragma once

#include <cstdint>
#include <vector>

#include "jelly/sim/body/body.h"

namespace pokeable::jelly {

struct Surface {
  float friction = 0.0f;
  /// The stress with which wet jelly sticks to it.
  float cling = 0.0f;
  /// How fast an overlap is pushed out. Any faster, and the pieces would fly apart.
  float parting_speed = 1.0f;
  /// An overlap that is left alone. Where the gap is known only roughly, mending it each tick would be a
  /// jitter.
  float slop = 0.0f;
};

/// A bit for each place in the list of pieces.
using PieceSet = std::uint64_t;

struct BodyPoint {
  Body* body = nullptr;
  PieceSet piece = 0;
  Embedding point{};
};

class Contacts {
 public:
  /// For a tick of that many substeps. The contacts of all but the `kept` pieces are dropped.
  void start(int substeps, PieceSet kept);
  /// `gap` is the present distance along `outwards`, from the other side to `own`. With no body, the other
  /// side stands still.
  void add(const BodyPoint& own, const BodyPoint& other, const glm::vec3& outwards, float gap,
           const Surface& surface);
  /// One substep.
  void solve();

 private:
  struct Contact {
    BodyPoint own;
    BodyPoint other;
    /// Both have zero in the fourth lane.
    Lanes outwards;
    /// The offset between the two points at which they touch and have not slid.
    Lanes seat;
    float inverse_give;
    float friction;
    /// Lengths, for one substep.
    float cling;
    float tolerated_overlap;
    float parting;
    float slop;

    Lanes offset() const;
  };

  std::vector<Contact> contacts_;
  float substeps_ = substeps_per_tick;
};

}  // namespace pokeable::jelly
