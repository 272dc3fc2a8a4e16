// Keeps the world in the configuration folder, and brings it back at the next start.
//
// Nothing is written until the world is the person's own: one that came back from there, or that they have
// changed. So looking at a file, or at a seed, never overwrites what they made.
#pragma once

#include <optional>
#include <string>

#include "engine/toy/toy.h"

namespace pokeable::desktop {

class Autosave {
 public:
  explicit Autosave(Toy& toy) : toy_(toy) {}

  void restore();
  /// The present world is not to be saved until it is changed.
  void disown();
  void save();

 private:
  Toy& toy_;
  /// The toy's count of changes when the world came from elsewhere. Nothing once it is the person's own.
  std::optional<double> changes_when_disowned_ = 0.0;
  Value saved_mark_;
  bool has_warned_ = false;
};

}  // namespace pokeable::desktop
