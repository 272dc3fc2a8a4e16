#include "kinetic_sand/sim/tools/tow.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr float speed_window_s = 0.08f;
/// A scribble that outruns the tool by more points than this has its corners cut.
constexpr std::size_t longest_path = 90;

}  // namespace

void Tow::begin(const glm::vec2& point_cm) {
  stop();
  is_held_ = true;
  handle_cm_ = bar_.centre_cm = inside_tray(point_cm, 0.0f);
}

void Tow::pull_to(const glm::vec2& point_cm) {
  if (!is_held_) return;
  if (path_.size() == longest_path) path_.pop_front();
  path_.push_back(inside_tray(point_cm, 0.0f));
}

void Tow::stop() {
  path_.clear();
  is_held_ = false;
  speed_cm_s_ = 0.0f;
}

void Tow::allow(int ticks) {
  const float elapsed_s = static_cast<float>(ticks) * tick_s;
  allowance_cm_ = fastest_cm_s * elapsed_s;
  speed_cm_s_ *= 1.0f - elapsed_s / speed_window_s;
}

bool Tow::advance() {
  while (!path_.empty() && allowance_cm_ > 0.0f) {
    const glm::vec2 onwards_cm = limit_length(path_.front() - handle_cm_, 0.25f * step_cm);
    if (onwards_cm == path_.front() - handle_cm_) path_.pop_front();
    handle_cm_ += onwards_cm;
    allowance_cm_ -= glm::length(onwards_cm);
    const float slack_cm = glm::distance(handle_cm_, bar_.centre_cm) - trail_cm_;
    if (slack_cm < step_cm) continue;
    bar_.heading = glm::normalize(handle_cm_ - bar_.centre_cm);
    bar_.centre_cm += bar_.heading * slack_cm;
    speed_cm_s_ += slack_cm / speed_window_s;
    return true;
  }
  return false;
}

}  // namespace pokeable::kinetic_sand
