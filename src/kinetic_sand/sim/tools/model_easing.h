// How the model of a tool comes into view, turns and goes away. None of this touches the sand.
#pragma once

#include "engine/core/maths.h"

namespace pokeable::kinetic_sand {

/// A tool that is lifted this high is out of the picture.
constexpr float out_of_sight_cm = 42.0f;

class ModelLift {
 public:
  struct Timing {
    /// A tool that is set down appears with only this share of its way still to go.
    float entering_share;
    float lowering_s;
    float lifting_s;
  };

  explicit ModelLift(const Timing& timing) : timing_(timing) {}

  void put_away() { share_ = 1.0f; }
  void enter() { share_ = std::min(share_, timing_.entering_share); }
  void advance(float elapsed_s, bool is_held_down) {
    share_ = saturate(share_ + elapsed_s / (is_held_down ? -timing_.lowering_s : timing_.lifting_s));
  }

  [[nodiscard]] bool is_on_sand() const { return share_ == 0.0f; }
  [[nodiscard]] bool is_out_of_sight() const { return share_ == 1.0f; }
  [[nodiscard]] glm::vec3 offset_cm() const { return up * (out_of_sight_cm * square(share_)); }

 private:
  Timing timing_;
  float share_ = 1.0f;
};

/// Turns a heading by a share of the way to another. A full reversal goes round by the side.
inline glm::vec2 turned_towards(const glm::vec2& heading, const glm::vec2& goal, float share) {
  constexpr float reversal_cosine = -0.9f;
  const glm::vec2 towards = glm::dot(heading, goal) < reversal_cosine ? perpendicular(goal) : goal;
  return normalize_or(glm::mix(heading, towards, share), towards);
}

}  // namespace pokeable::kinetic_sand
