#include "kinetic_sand/play/tool_pointer.h"

#include "kinetic_sand/play/aiming.h"
#include "kinetic_sand/sim/grid/probes.h"

namespace pokeable::kinetic_sand {
namespace {

/// A hand that is already pressing takes a larger move to make it grab.
constexpr float pressing_slack_px = 24.0f;
constexpr float wall_rise_cm = 1.3f;
/// A rake or a roller is set down afresh when the pointer finds sand this much higher than its stroke.
constexpr float ledge_cm = 2.5f;

}  // namespace

void ToolPointer::apply(const studio::ToolEvent& event) {
  if (hold_due_s_ && event.time_s >= *hold_due_s_) hold();
  if (event.phase == studio::ToolPhase::press) {
    press(event);
  } else if (event.phase == studio::ToolPhase::drag) {
    drag(event);
  } else {
    hold_due_s_.reset();
    if (event.phase == studio::ToolPhase::release) hand_.release();
    hand_.cancel();
  }
}

void ToolPointer::hold() {
  hold_due_s_.reset();
  slack_px_ = pressing_slack_px;
  hand_.hold();
}

void ToolPointer::pass_time(double seconds) {
  if (!hold_due_s_) return;
  *hold_due_s_ -= seconds;
  if (*hold_due_s_ <= still_since_s_) hold();
}

Touch ToolPointer::touch_at(const studio::Ray& ray) const {
  const SandGrid& grid = world_.grid();
  const std::optional<glm::vec3> hit = cast_ray(grid, ray.origin, ray.direction);
  if (!hit) {
    const glm::vec2 nearest_cm = inside_tray(at_level(ray, 0.0f), cell_cm);
    return {at_height(nearest_cm, surface_height(grid, column_at(nearest_cm)))};
  }
  const glm::vec2 inward = normalize_or(plan(density_at(grid, *hit).gradient), glm::vec2(0.0f));
  const bool is_wall =
      surface_height(grid, column_at(plan(*hit) + inward * (2.0f * cell_cm))) > hit->y + wall_rise_cm;
  return {*hit, is_wall && hit->y > wall_rise_cm ? std::optional(inward) : std::nullopt};
}

void ToolPointer::press(const studio::ToolEvent& event) {
  const Touch touch = touch_at(event.ray);
  hand_.press(touch);
  anchor_px_ = event.position;
  const bool is_towed = hand_.tool() == ToolKind::rake || hand_.tool() == ToolKind::roller;
  slack_px_ = is_towed || event.is_pinch ? 0.0f : tap_reach_px;
  stroke_height_cm_ = touch.point_cm.y;
  still_since_s_ = event.time_s;
  hold_due_s_ = slack_px_ > 0.0f ? std::optional(event.time_s + tap_s) : std::nullopt;
  if (event.is_pinch) hand_.drag(plan(touch.point_cm));
}

void ToolPointer::drag(const studio::ToolEvent& event) {
  if (glm::distance(event.position, anchor_px_) < slack_px_) return;
  if (hand_.tool() == ToolKind::mold) {
    // A mold slides about until it is left still.
    if (!hold_due_s_) return;
    anchor_px_ = event.position;
    still_since_s_ = event.time_s;
    hold_due_s_ = event.time_s + tap_s;
    hand_.drag(plan(touch_at(event.ray).point_cm));
    return;
  }
  slack_px_ = 0.0f;
  hold_due_s_.reset();
  if (hand_.tool() == ToolKind::hand) {
    hand_.drag(at_level(event.ray, stroke_height_cm_ + Grip::lift_cm - 1.0f));
  } else {
    tow(event.ray);
  }
}

// As with the knife, a stroke keeps to one level, so that it does not kink as it leaves the loaf.
void ToolPointer::tow(const studio::Ray& ray) {
  const Touch touch = touch_at(ray);
  if (!touch.inward && touch.point_cm.y > stroke_height_cm_ + ledge_cm) {
    stroke_height_cm_ = touch.point_cm.y;
    hand_.hop_to(plan(touch.point_cm));
  }
  hand_.drag(at_level(ray, stroke_height_cm_));
}

std::optional<MoldPose> ToolPointer::ghost() const {
  if (hand_.tool() != ToolKind::mold || !hover_ ||
      !cast_ray(world_.grid(), hover_->origin, hover_->direction))
    return std::nullopt;
  const MoldSeat seat = seat_mold(world_.grid(), form_of(hand_.mold()), plan(touch_at(*hover_).point_cm));
  return MoldPose{hand_.mold(), at_height(seat.centre_cm, seat.base_cm)};
}

}  // namespace pokeable::kinetic_sand
