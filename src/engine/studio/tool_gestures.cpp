#include "engine/studio/tool_gestures.h"

#include <glm/geometric.hpp>
#include <utility>

namespace pokeable::studio {
namespace {

/// Fingers close as they land, so the first may have moved this far before the second arrives.
constexpr float pinch_slack_px = 24.0f;

}  // namespace

glm::vec2 ToolGestures::Stroke::position() const {
  return second ? 0.5f * (first.position + second->position) : first.position;
}

ToolGestures::ToolGestures(OrbitCamera& camera, Scene scene)
    : camera_(camera), scene_(std::move(scene)), orbit_(camera, scene_.find_focus) {}

void ToolGestures::pointer(const PointerEvent& event) {
  const bool is_tap = taps_.ends_tap(event);
  if (event.phase == PointerPhase::down) return press(event);
  if (event.phase == PointerPhase::leave) return end_hover(event);
  if (event.phase == PointerPhase::move && event.button == PointerButton::none) return hover(event);

  orbit_.pointer(event, false);
  if (!stroke_) return;
  if (event.id == stroke_->first.id) {
    follow(event, stroke_->first, is_tap);
  } else if (stroke_->second && event.id == stroke_->second->id) {
    follow(event, *stroke_->second, false);
  }
}

void ToolGestures::press(const PointerEvent& event) {
  // A stray third finger must not drop what the other two are holding.
  if (stroke_ && stroke_->second) return;
  end_hover(event);
  if (begins_pinch(event)) {
    const Stroke pinch{stroke_->first, Finger{event.id, event.position}, stroke_->start, event.kind, true};
    orbit_.pointer({.phase = PointerPhase::cancel, .id = pinch.first.id}, false);
    send_stroke(ToolPhase::cancel, event.time_s);
    stroke_ = pinch;
    send_stroke(ToolPhase::press, event.time_s);
    return;
  }
  if (stroke_) send_stroke(ToolPhase::cancel, event.time_s);
  if (orbit_.pointer(event, scene_.is_background(camera_.ray_through(event.position)))) return;
  stroke_ = Stroke{{event.id, event.position}, std::nullopt, event.position, event.kind};
  send_stroke(ToolPhase::press, event.time_s);
}

bool ToolGestures::begins_pinch(const PointerEvent& event) const {
  if (!stroke_ || !scene_.takes_pinch || event.id == stroke_->first.id) return false;
  if (event.kind != PointerKind::touch || stroke_->kind != PointerKind::touch) return false;
  if (glm::distance(stroke_->start, stroke_->first.position) > pinch_slack_px) return false;
  return scene_.takes_pinch(camera_.ray_through(0.5f * (stroke_->first.position + event.position)));
}

void ToolGestures::follow(const PointerEvent& event, Finger& finger, bool is_tap) {
  // A cancelled pointer's position means nothing.
  if (event.phase == PointerPhase::cancel) return send_stroke(ToolPhase::cancel, event.time_s);
  finger.position = event.position;

  // A finger trembles as it lands. That must leave no mark if the gesture turns out to be the camera's.
  const bool ignores_tremor =
      stroke_->kind == PointerKind::touch || (scene_.ignores_tremor && scene_.ignores_tremor());
  const bool is_tremor = ignores_tremor && glm::distance(stroke_->start, event.position) <= tap_reach_px;
  stroke_->has_set_off |= !is_tremor;
  if (event.phase == PointerPhase::up) return send_stroke(ToolPhase::release, event.time_s, is_tap);
  if (stroke_->has_set_off) send_stroke(ToolPhase::drag, event.time_s);
}

void ToolGestures::hover(const PointerEvent& event) {
  if (stroke_ || event.kind == PointerKind::touch) return;
  is_hovering_ = true;
  scene_.use_tool({ToolPhase::hover, event.position, camera_.ray_through(event.position), event.time_s});
}

void ToolGestures::end_hover(const PointerEvent& event) {
  if (!std::exchange(is_hovering_, false)) return;
  scene_.use_tool({ToolPhase::leave, event.position, camera_.ray_through(event.position), event.time_s});
}

void ToolGestures::send_stroke(ToolPhase phase, double time_s, bool is_tap) {
  const glm::vec2 position = stroke_->position();
  const ToolEvent event{.phase = phase,
                        .position = position,
                        .ray = camera_.ray_through(position),
                        .time_s = time_s,
                        .is_pinch = stroke_->second.has_value(),
                        .is_tap = is_tap,
                        .is_still = !stroke_->has_set_off};
  if (phase == ToolPhase::release || phase == ToolPhase::cancel) stroke_.reset();
  scene_.use_tool(event);
}

}  // namespace pokeable::studio
