// Makes one piece of two. The work is spread over a few frames, since a sprawling piece has many samples.
#pragma once

#include <memory>
#include <optional>

#include "jelly/sim/piece.h"
#include "jelly/sim/shape/join.h"

namespace pokeable::jelly {

class Fusion {
 public:
  /// The two touch around that point of the world, and `added` is set against `base` as it lies there.
  static Fusion as_they_lie(const Piece& base, const Piece& added, const glm::vec3& touch);
  /// The two share a rest space. If they are all the jelly, the result is the moulded cube again.
  static Fusion at_home(CubeSize size, bool is_all_the_jelly);

  /// Does the next stage of the work. The last returns the piece, moving as the two are by then.
  std::unique_ptr<Piece> advance(const Piece& base, const Piece& added);

 private:
  Shape blend(const Piece& base, const Piece& added) const;
  std::unique_ptr<Piece> assemble(const Piece& base, const Piece& added);

  Fitting fitting_;
  std::optional<CubeSize> home_;
  bool is_all_the_jelly_ = false;

  std::optional<Shape> shape_;
  bool is_solid_ = false;
  std::optional<Mesh> mesh_;
};

}  // namespace pokeable::jelly
