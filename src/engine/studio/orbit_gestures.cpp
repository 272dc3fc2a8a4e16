#include "engine/studio/orbit_gestures.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace pokeable::studio {

bool OrbitGestures::pointer(const PointerEvent& event, bool on_background) {
  const auto press = std::ranges::find(presses_, event.id, &Press::id);
  if (event.phase == PointerPhase::down) {
    if (press != presses_.end()) presses_.erase(press);
    orbiting_ = !presses_.empty() || on_background || event.button != PointerButton::primary;
    presses_.push_back({event.id, event.position});
    return orbiting_;
  }
  if (press == presses_.end()) return false;
  if (event.phase != PointerPhase::move) {
    presses_.erase(press);
  } else if (orbiting_) {
    drag(*press, event.position);
  } else {
    press->position = event.position;
  }
  return orbiting_;
}

void OrbitGestures::drag(Press& press, glm::vec2 position) {
  const glm::vec2 before = std::exchange(press.position, position);
  if (presses_.size() == 1) {
    camera_.orbit(position - before);
    return;
  }
  // Any fingers after the second are ignored.
  const auto index = static_cast<std::size_t>(&press - presses_.data());
  if (index > 1) return;
  const glm::vec2 other = presses_[1 - index].position;
  constexpr float least_spread_px = 12.0f;
  const float factor = std::max(glm::distance(before, other), least_spread_px) /
                       std::max(glm::distance(position, other), least_spread_px);
  camera_.orbit(0.5f * (position - before));
  camera_.zoom(factor, find_focus_(0.5f * (position + other)));
}

void OrbitGestures::wheel(const WheelEvent& event) {
  constexpr float zoom_per_px = 0.0016f;
  constexpr float most_px = 600.0f;
  camera_.zoom(std::exp(zoom_per_px * std::clamp(event.delta_px, -most_px, most_px)),
               find_focus_(event.position));
}

}  // namespace pokeable::studio
