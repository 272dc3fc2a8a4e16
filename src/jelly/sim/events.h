// What happened in a tick, for the toy to turn into sounds and toasts.
#pragma once

#include <cstdint>
#include <vector>

namespace pokeable::jelly {

struct Event {
  enum class Kind : std::uint8_t {
    cracked,
    torn_off,
    strand_snapped,
    cut,
    landed,
    joined,
    seam_closed,
    remoulded
  };

  Kind kind;
  /// From 0 to 1: how large the piece was, or how hard it landed.
  float strength = 1.0f;
};

using Events = std::vector<Event>;

}  // namespace pokeable::jelly
