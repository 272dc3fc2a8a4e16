// Whole gestures with the hand, the mold, the rake and the roller, played at a steady pace. Each picks up its
// tool, and returns once the tool has been put away.
#pragma once

#include <functional>
#include <span>

#include "kinetic_sand/play/tool_hand.h"

namespace pokeable::kinetic_sand {

class ScriptedGestures {
 public:
  static constexpr float carrying_cm_s = 10.0f;
  static constexpr float towing_cm_s = 18.0f;

  /// `step` advances the world by a tick.
  ScriptedGestures(SandWorld& world, ToolHand& hand, std::function<void()> step)
      : world_(world), hand_(hand), step_(std::move(step)) {}

  void press(const glm::vec2& point_cm, float seconds);
  /// Carries a chunk from a point over the others, and lets go.
  void lift(const glm::vec2& point_cm, std::span<const glm::vec2> path_cm);
  void mold(const glm::vec2& point_cm, bool is_held);
  /// With the rake or the roller.
  void tow(ToolKind tool, std::span<const glm::vec2> points_cm, float speed_cm_s = towing_cm_s);

 private:
  void begin(ToolKind tool, const glm::vec2& point_cm);
  void stay(float seconds);
  void wait(float seconds);
  void walk(glm::vec2 from_cm, std::span<const glm::vec2> points_cm, float speed_cm_s);
  void end();

  SandWorld& world_;
  ToolHand& hand_;
  std::function<void()> step_;
};

}  // namespace pokeable::kinetic_sand
