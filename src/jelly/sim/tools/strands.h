// The threads that the last bonds of a tear draw out. They thin, snap, and shrink back into both faces.
#pragma once

#include <array>
#include <vector>

#include "jelly/sim/events.h"
#include "jelly/sim/pieces.h"

namespace pokeable::jelly {

struct Strand {
  static constexpr float recoil_s = 0.26f;

  struct Root {
    PieceId piece;
    glm::vec3 rest;
  };
  std::array<Root, 2> roots;
  /// At its roots.
  float radius;
  float snapping_length;

  float length = 0.0f;
  float age_s = 0.0f;
  /// Above 0 it has snapped, and at 1 both ends have shrunk away.
  float recoil = 0.0f;

  float recoil_before(float lag_s) const { return std::max(recoil - lag_s / recoil_s, 0.0f); }
};

class Strands {
 public:
  static constexpr std::size_t capacity = 8;

  /// Ignored when there is no room, or when another is rooted close by.
  void draw_out(const Strand& strand);
  /// One tick.
  void step(const Pieces& pieces, Events& events);
  void clear() { strands_.clear(); }
  const std::vector<Strand>& all() const { return strands_; }

 private:
  std::vector<Strand> strands_;
};

}  // namespace pokeable::jelly
