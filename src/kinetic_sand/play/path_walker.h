// Walks along a path of straight legs, for the gestures that are played from a script.
#pragma once

#include <functional>
#include <vector>

#include "engine/core/maths.h"

namespace pokeable::kinetic_sand {

class PathWalker {
 public:
  /// Told the length of each straight move, once it has been made.
  using OnMove = std::function<void(float length_cm)>;

  /// It starts on the first point.
  explicit PathWalker(std::vector<glm::vec2> points_cm) : points_cm_(std::move(points_cm)) {
    if (!points_cm_.empty()) position_cm_ = points_cm_.front();
  }

  /// Goes on by a distance, round any corners. Returns false if the path ends first.
  bool walk(float distance_cm, const OnMove& on_move = {});

  [[nodiscard]] const glm::vec2& position_cm() const { return position_cm_; }

 private:
  std::vector<glm::vec2> points_cm_;
  std::size_t next_point_ = 1;
  glm::vec2 position_cm_{0.0f};
};

}  // namespace pokeable::kinetic_sand
