// How the hand's model comes down, moves from one posture to the next, and goes away. It touches no sand.
#pragma once

#include <optional>

#include "kinetic_sand/sim/tools/hand_shape.h"
#include "kinetic_sand/sim/tools/model_easing.h"

namespace pokeable::kinetic_sand {

struct HandPose {
  glm::vec3 contact_cm{0.0f};
  glm::vec2 heading = reaching_heading;
  /// How much of each `Posture` it has. They add up to one.
  std::array<float, posture_count> shares{};

  [[nodiscard]] float share_of(Posture posture) const { return shares[static_cast<std::size_t>(posture)]; }
  /// How far it has closed on a chunk, from 0 to 1.
  [[nodiscard]] float holding() const { return share_of(Posture::cupped) + share_of(Posture::pinching); }
};

class HandMotion {
 public:
  void put_away() { lift_.put_away(); }
  /// One tick. Without a task it lets go and rises.
  void step(const std::optional<HandTask>& task);

  /// Until it is out of sight.
  [[nodiscard]] bool is_busy() const { return !lift_.is_out_of_sight(); }
  [[nodiscard]] std::optional<HandPose> pose() const;

 private:
  void turn_to(Posture posture, float share);

  ModelLift lift_{{.entering_share = 0.3f, .lowering_s = 0.12f, .lifting_s = 0.45f}};
  HandPose shown_;
};

}  // namespace pokeable::kinetic_sand
