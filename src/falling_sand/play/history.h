// The states that undo and redo go back to. Together they stay within a budget of bytes: the oldest go first,
// and the nearest in each direction is always kept.
#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <optional>

#include "falling_sand/sim/world.h"

namespace pokeable::falling_sand {

struct Moment {
  State state;
  Plugins plugins;
  /// Only for a change that replaced them. Otherwise undo leaves the settings as they are.
  std::optional<Settings> settings;
};

/// On the heap, since moving a `State` copies its lists.
using Snapshot = std::unique_ptr<const Moment>;

Snapshot snapshot_of(const World& world, bool with_settings = false);

class History {
 public:
  /// Some 50 steps of the default world, and 7 of the largest.
  static constexpr std::size_t default_budget_bytes = std::size_t{96} << 20;

  explicit History(std::size_t budget_bytes = default_budget_bytes) : budget_bytes_(budget_bytes) {}

  /// Takes the state from before a change. Nothing is then left to redo.
  void record(Snapshot before);
  /// These do nothing when there is no step to take.
  void undo(World& world) { travel(world, past_, future_); }
  void redo(World& world) { travel(world, future_, past_); }
  void clear();

  std::size_t undo_steps() const { return past_.size(); }
  std::size_t redo_steps() const { return future_.size(); }
  std::size_t bytes() const;
  /// How many changes it has ever recorded.
  std::size_t changes() const { return changes_; }

 private:
  /// The nearest is last.
  using Steps = std::deque<Snapshot>;

  void travel(World& world, Steps& from, Steps& to);
  void keep_to_budget();

  std::size_t budget_bytes_;
  std::size_t changes_ = 0;
  Steps past_;
  Steps future_;
};

}  // namespace pokeable::falling_sand
