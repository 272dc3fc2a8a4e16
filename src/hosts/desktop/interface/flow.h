// Lays things out in a row, and in further rows if they do not fit.
#pragma once

#include <functional>
#include <numeric>
#include <span>

#include "hosts/desktop/interface/box.h"

namespace pokeable::desktop {

struct FlowItem {
  glm::vec2 size;
  std::function<void(Box)> draw;
};

/// What becomes of the width that a row has left over.
enum class Spare : std::uint8_t { stays, widens_items, widens_gaps };

inline float length_of(std::span<const float> widths, float gap) {
  return std::accumulate(widths.begin(), widths.end(), gap * (static_cast<float>(widths.size()) - 1.0f));
}

float length_of(std::span<const FlowItem> items, float gap);

/// Cuts the rows from the top of `rest`, each with a gap under it.
void flow(std::span<const FlowItem> items, Box& rest, glm::vec2 gap, Spare spare);

}  // namespace pokeable::desktop
