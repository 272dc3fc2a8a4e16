#include "falling_sand/play/editor.h"

#include <utility>

namespace pokeable::falling_sand {

void Editor::begin_stroke(const Brush& brush, Point start) {
  drop_stroke();
  const bool waits_for_release = brush.paints(Shape::line) || brush.paints(Shape::box);
  if (!waits_for_release) before_stroke_ = snapshot_of(world_);
  stroke_.emplace(world_, brush, start);
}

void Editor::release_stroke() {
  if (!stroke_) return;
  if (!before_stroke_) before_stroke_ = snapshot_of(world_);
  stroke_->release();
  drop_stroke();
}

void Editor::drop_stroke() {
  if (before_stroke_) history_.record(std::exchange(before_stroke_, nullptr));
  stroke_.reset();
}

void Editor::take_back_stroke() {
  if (before_stroke_) world_.restore(before_stroke_->state);
  before_stroke_.reset();
  stroke_.reset();
}

World& Editor::change() {
  drop_stroke();
  history_.record(snapshot_of(world_));
  return world_;
}

World& Editor::change_with_settings() {
  drop_stroke();
  history_.record(snapshot_of(world_, true));
  return world_;
}

void Editor::undo() {
  drop_stroke();
  history_.undo(world_);
}

void Editor::redo() {
  drop_stroke();
  history_.redo(world_);
}

void Editor::forget_history() {
  drop_stroke();
  history_.clear();
}

}  // namespace pokeable::falling_sand
