// Every change that a person makes to the world goes through here, so that each is one step of the history.
// At most one stroke is under way, and any other change ends it first.
#pragma once

#include <optional>

#include "falling_sand/play/history.h"
#include "falling_sand/play/stroke.h"

namespace pokeable::falling_sand {

class Editor {
 public:
  explicit Editor(World& world) : world_(world) {}

  void begin_stroke(const Brush& brush, Point start);
  /// Null when none is under way.
  Stroke* stroke() { return stroke_ ? &*stroke_ : nullptr; }
  const Stroke* stroke() const { return stroke_ ? &*stroke_ : nullptr; }

  // The three ways to end a stroke. Each does nothing when there is none.

  void release_stroke();
  /// Keeps what has been painted, and draws no line or box.
  void drop_stroke();
  /// Leaves the world and the history as they were before it.
  void take_back_stroke();

  /// Returns the world, for one change that can then be undone.
  World& change();
  /// The same, for a change that replaces the settings too.
  World& change_with_settings();
  void undo();
  void redo();
  void forget_history();

  const History& history() const { return history_; }

 private:
  World& world_;
  History history_;
  std::optional<Stroke> stroke_;
  /// Null while the stroke has not touched the world.
  Snapshot before_stroke_;
};

}  // namespace pokeable::falling_sand
