#include "kinetic_sand/sim/tools/towed_tool.h"

namespace pokeable::kinetic_sand {
namespace {

/// The model closes this share of its distance from the tool on each tick.
constexpr float following = 0.35f;
constexpr float turning = 0.2f;
constexpr float pushing_memory_cm = 1.5f;

}  // namespace

void TowedTool::clear() {
  tow_.stop();
  is_down_ = false;
  lift_.put_away();
}

void TowedTool::lower(const glm::vec2& point_cm) {
  if (is_down_) leave_off();
  tow_.begin(point_cm);
  bar_.centre_cm = tow_.bar().centre_cm;
  travelled_cm_ = 0.0f;
  ticks_down_ = 0;
  is_down_ = true;
  set_down();
  if (!lift_.is_on_sand()) shown_ = {at_height(bar_.centre_cm, level_cm_), bar_.heading, shown_.rolled_cm};
  lift_.enter();
}

void TowedTool::finish() {
  if (is_down_) leave_off();
  clear();
}

void TowedTool::step(std::uint32_t tick) {
  tick_ = tick;
  if (!is_busy()) return;
  lift_.advance(tick_s, is_down_);
  if (!is_down_) return;
  const bool moves = ++ticks_down_ % ticks_per_move_ == 0;
  if (moves) tow_.allow(ticks_per_move_);
  while (moves && tow_.advance()) {
    follow(tow_.bar());
    travelled_cm_ += Tow::step_cm;
  }
  const glm::vec3 moved_cm = (at_height(bar_.centre_cm, level_cm_) - shown_.contact_cm) *
                             (following / std::sqrt(static_cast<float>(ticks_per_move_)));
  shown_.contact_cm += moved_cm;
  shown_.rolled_cm += glm::dot(plan(moved_cm), shown_.heading);
  const float gone_cm = glm::length(plan(moved_cm));
  shown_.pushing = (pushing_memory_cm * shown_.pushing + plan(moved_cm)) / (pushing_memory_cm + gone_cm);
  shown_.heading = turned_towards(shown_.heading, bar_.heading, turning);
  if (tow_.is_active()) return;
  leave_off();
  is_down_ = false;
}

std::optional<TowedPose> TowedTool::pose() const {
  if (!is_busy()) return std::nullopt;
  return TowedPose{shown_.contact_cm + lift_.offset_cm(), shown_.heading, shown_.rolled_cm, shown_.pushing};
}

float TowedTool::highest_across(float ahead_cm, float half_width_cm) const {
  constexpr float spacing_cm = 0.6f;
  const int each_side = round_to_int(half_width_cm / spacing_cm);
  float highest_cm = 0.0f;
  for (int sample = -each_side; sample <= each_side; ++sample) {
    const float across_cm = half_width_cm * static_cast<float>(sample) / static_cast<float>(each_side);
    highest_cm = std::max(highest_cm, kneader_.height_cm(column_at(bar_.at(ahead_cm, across_cm))));
  }
  return highest_cm;
}

}  // namespace pokeable::kinetic_sand
