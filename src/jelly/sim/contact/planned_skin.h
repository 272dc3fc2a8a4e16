// The skin that a sleeping piece is to have, and the shifts that lead to it. It lasts until the piece wakes.
#pragma once

#include <optional>
#include <span>

#include "jelly/sim/contact/drawn_solid.h"
#include "jelly/sim/contact/hull.h"
#include "jelly/sim/piece.h"

namespace pokeable::jelly {

class PlannedSkin {
 public:
  /// It starts with no shifts, whatever the piece has left from its last sleep.
  explicit PlannedSkin(const Piece& piece);

  const Grid<glm::vec3>& shifts() const { return shifts_; }
  float longest_shift() const;
  /// Further shifts, which count once they are adopted.
  Grid<glm::vec3>& proposal() { return proposal_; }
  /// Returns whether it held any shift. It is then zero again.
  bool adopt_proposal();

  /// It is built when it is asked for, and lasts until a proposal is adopted.
  const DrawnSolid& solid();
  bool has_solid() const { return solid_.has_value(); }
  void forget_solid() { solid_.reset(); }
  /// A little wider than the solid was when it was last built.
  const Hull& hull() const { return hull_; }

 private:
  void shift(const Grid<glm::vec3>& further);
  void restore_volume(std::span<glm::vec3> vertices);

  const Piece& piece_;
  Skin skin_;
  Grid<glm::vec3> shifts_;
  Grid<glm::vec3> proposal_;
  bool may_have_shrunk_ = false;
  std::optional<DrawnSolid> solid_;
  Hull hull_;
};

}  // namespace pokeable::jelly
