#include "kinetic_sand/sim/tools/hand_motion.h"

#include "kinetic_sand/sim/units.h"

namespace pokeable::kinetic_sand {
namespace {

/// The share of the way that it goes on each tick.
constexpr float following = 0.35f;
constexpr float flexing = 0.17f;

}  // namespace

void HandMotion::step(const std::optional<HandTask>& task) {
  if (!task) {
    if (shown_.holding() > 0.0f) turn_to(Posture::open, flexing);
    lift_.advance(tick_s, false);
    return;
  }
  if (!is_busy()) {
    shown_ = {task->contact_cm, task->heading};
    turn_to(task->posture, 1.0f);
  }
  lift_.enter();
  lift_.advance(tick_s, true);
  turn_to(task->posture, flexing);
  // It cannot lag behind a chunk that it holds.
  shown_.contact_cm = glm::mix(shown_.contact_cm, task->contact_cm, blend(following, 1.0f, shown_.holding()));
  shown_.heading = turned_towards(shown_.heading, task->heading, flexing);
}

void HandMotion::turn_to(Posture posture, float share) {
  for (float& own_share : shown_.shares) {
    own_share *= 1.0f - share;
  }
  shown_.shares[static_cast<std::size_t>(posture)] += share;
}

std::optional<HandPose> HandMotion::pose() const {
  if (!is_busy()) return std::nullopt;
  return HandPose{shown_.contact_cm + lift_.offset_cm(), shown_.heading, shown_.shares};
}

}  // namespace pokeable::kinetic_sand
