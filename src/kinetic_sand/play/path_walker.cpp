#include "kinetic_sand/play/path_walker.h"

namespace pokeable::kinetic_sand {

bool PathWalker::walk(float distance_cm, const OnMove& on_move) {
  for (float left_cm = distance_cm; next_point_ < points_cm_.size(); ++next_point_) {
    const glm::vec2 onwards_cm = points_cm_[next_point_] - position_cm_;
    const float length_cm = std::min(glm::length(onwards_cm), left_cm);
    position_cm_ += limit_length(onwards_cm, length_cm);
    if (on_move) on_move(length_cm);
    if (length_cm == left_cm) return true;
    left_cm -= length_cm;
  }
  return false;
}

}  // namespace pokeable::kinetic_sand
