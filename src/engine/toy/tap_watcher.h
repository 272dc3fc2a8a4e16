// Tells a tap from a drag or a hold: a tap is one pointer's press that ends within 6 pixels and 450 ms.
#pragma once

#include <optional>

#include "engine/toy/input.h"

namespace pokeable {

inline constexpr float tap_reach_px = 6.0f;
inline constexpr double tap_s = 0.45;

class TapWatcher {
 public:
  // Call this with every event. Returns whether it is the `up` of a tap.
  bool ends_tap(const PointerEvent& event);

 private:
  // Where and when the press began, for as long as it can still be a tap.
  std::optional<PointerEvent> press_;
};

}  // namespace pokeable
