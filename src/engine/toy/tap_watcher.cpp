#include "engine/toy/tap_watcher.h"

#include <glm/geometric.hpp>

namespace pokeable {

bool TapWatcher::ends_tap(const PointerEvent& event) {
  if (event.phase == PointerPhase::down) {
    const bool is_second_finger = press_ && press_->id != event.id;
    press_ = is_second_finger ? std::nullopt : std::optional(event);
    return false;
  }
  if (!press_ || press_->id != event.id) return false;

  const bool is_near = glm::distance(press_->position, event.position) <= tap_reach_px;
  const bool is_tap = event.phase == PointerPhase::up && is_near && event.time_s - press_->time_s < tap_s;
  if (event.phase != PointerPhase::move || !is_near) press_.reset();
  return is_tap;
}

}  // namespace pokeable
