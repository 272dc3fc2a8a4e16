#include "falling_sand/play/gestures.h"

#include <algorithm>
#include <glm/glm.hpp>
#include <utility>

#include "engine/core/maths.h"

namespace pokeable::falling_sand {
namespace {

/// Two fingers never land together. What the first has painted in this long is taken back.
constexpr double second_finger_s = 0.6;
/// Fingers that are closer than this say nothing of the zoom.
constexpr float least_span_px = 16.0f;
/// A pen's share of the brush's radius, at the lightest touch and at the hardest. At half pressure it is 1.
constexpr float lightest_share = 0.2f;
constexpr float hardest_share = 1.8f;

bool is_finger(const PointerEvent& event) {
  return event.kind == PointerKind::touch;
}

}  // namespace

void Gestures::pointer(const PointerEvent& event) {
  if (!is_finger(event)) hover_ = event;
  switch (event.phase) {
    case PointerPhase::down:
      press(event);
      break;
    case PointerPhase::move:
      move(event);
      break;
    case PointerPhase::up:
      lift(event);
      break;
    case PointerPhase::cancel:
      lift(event);
      hover_.reset();
      break;
    case PointerPhase::leave:
      hover_.reset();
      break;
  }
}

void Gestures::set_brush(const Brush& brush) {
  brush_ = brush;
  Stroke* stroke = editor_.stroke();
  if (!painter_ || stroke == nullptr) return;
  const Brush held = brush_of(painter_->latest);
  stroke->set_radius(held.radius);
  if (held.tool.action == Action::paint) stroke->set_material(held.tool.material);
}

Cursor Gestures::cursor() const {
  if (const Stroke* stroke = editor_.stroke()) return stroke->cursor();
  if (!hover_ || panner_) return {};
  const Point cell = camera_.cell_at(hover_->position);
  return cursor_of(brush_, cell, cell);
}

void Gestures::press(const PointerEvent& event) {
  if (is_finger(event)) {
    press_finger(event);
  } else if (event.button == PointerButton::middle) {
    panner_ = event;
  } else {
    interrupt_painting(event.time_s);
    fingers_.clear();
    begin_painting(event);
  }
}

void Gestures::press_finger(const PointerEvent& event) {
  if (painter_ && !is_finger(painter_->first)) return;
  fingers_.push_back(event);
  if (fingers_.size() == 1) {
    begin_painting(event);
  } else {
    interrupt_painting(event.time_s);
  }
}

void Gestures::move(const PointerEvent& event) {
  if (panner_ && panner_->id == event.id) {
    camera_.pan_by(event.position - panner_->position);
    panner_ = event;
  }
  if (is_finger(event)) move_finger(event);
  if (!is_painter(event)) return;
  painter_->latest = event;
  if (Stroke* stroke = editor_.stroke()) {
    stroke->set_radius(brush_of(event).radius);
    stroke->move_to(camera_.cell_at(event.position));
  }
}

void Gestures::move_finger(const PointerEvent& event) {
  const auto finger = std::ranges::find(fingers_, event.id, &PointerEvent::id);
  if (finger == fingers_.end()) return;
  const glm::vec2 before = std::exchange(finger->position, event.position);
  const auto index = finger - fingers_.begin();
  if (fingers_.size() < 2 || index >= 2) return;

  const glm::vec2 other = fingers_[1 - index].position;
  const auto span_to = [&](glm::vec2 position) {
    return std::max(glm::distance(position, other), least_span_px);
  };
  camera_.pinch((before + other) / 2.0f, (event.position + other) / 2.0f,
                span_to(event.position) / span_to(before));
}

void Gestures::lift(const PointerEvent& event) {
  if (panner_ && panner_->id == event.id) panner_.reset();
  std::erase_if(fingers_, [&](const PointerEvent& finger) { return finger.id == event.id; });
  if (is_painter(event)) end_painting(event);
}

void Gestures::begin_painting(const PointerEvent& event) {
  painter_ = Press{event, event};
  const Brush brush = brush_of(event);
  // A meteor that flashed up and was taken back would startle, so a finger calls it on lifting.
  if (is_finger(event) && brush.acts_once()) return;
  editor_.begin_stroke(brush, camera_.cell_at(event.position));
}

void Gestures::end_painting(const PointerEvent& event) {
  const Brush brush = brush_of(painter_->latest);
  painter_.reset();
  if (event.phase == PointerPhase::cancel) {
    editor_.drop_stroke();
    return;
  }
  const Point cell = camera_.cell_at(event.position);
  if (is_finger(event) && brush.acts_once() && editor_.stroke() == nullptr) editor_.begin_stroke(brush, cell);
  if (Stroke* stroke = editor_.stroke()) stroke->move_to(cell);
  editor_.release_stroke();
}

void Gestures::interrupt_painting(double time_s) {
  if (!painter_) return;
  if (is_finger(painter_->first) && time_s - painter_->first.time_s < second_finger_s)
    editor_.take_back_stroke();
  editor_.drop_stroke();
  painter_.reset();
}

Brush Gestures::brush_of(const PointerEvent& event) const {
  Brush brush = brush_;
  if (event.button == PointerButton::secondary) {
    if (brush.tool.action != Action::paint) brush.shape = Shape::freehand;
    brush.tool = Tool{};
  }
  if (event.kind == PointerKind::pen && brush.paints(Shape::freehand)) {
    const float share = blend(lightest_share, hardest_share, saturate(event.pressure));
    brush.radius = round_to_int(share * static_cast<float>(brush.radius));
  }
  return brush;
}

}  // namespace pokeable::falling_sand
