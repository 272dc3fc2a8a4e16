// The hand that presses: a fingertip's dent from above or in a wall, and the print of a whole hand.
#pragma once

#include <optional>

#include "kinetic_sand/sim/tools/cues.h"
#include "kinetic_sand/sim/tools/hand_shape.h"
#include "kinetic_sand/sim/tools/imprint.h"

namespace pokeable::kinetic_sand {

class Fingers {
 public:
  Fingers(Kneader& kneader, ToolCues& cues) : kneader_(kneader), cues_(cues), imprint_(kneader) {}

  void clear() { stage_ = Stage::away; }

  /// Rests a fingertip on the sand, which dimples it. With `inward`, the place is on a wall that faces the
  /// other way.
  void touch(const glm::vec3& point_cm, std::optional<glm::vec2> inward = {});
  /// Pushes the resting fingertip in, and takes it away.
  void poke();
  /// Presses the whole hand in around the resting fingertip, for as long as it is held.
  void squish();
  /// A hand that has begun to press finishes its print first.
  void release();
  /// Ends any press at once.
  void finish();

  void step(std::uint32_t tick);

  [[nodiscard]] bool is_busy() const { return stage_ != Stage::away; }
  [[nodiscard]] std::optional<HandTask> task() const;

 private:
  enum class Stage : std::uint8_t { away, resting, poking, squishing };

  void sink_to(float depth_cm);
  void dent_wall(const glm::vec2& inward, float depth_cm);
  void crumble_edge();

  Kneader& kneader_;
  ToolCues& cues_;
  Imprint imprint_;
  Stage stage_ = Stage::away;
  bool is_held_ = false;
  glm::vec3 point_cm_{0.0f};
  std::optional<glm::vec2> inward_;
  glm::vec2 heading_ = reaching_heading;
  float depth_cm_ = 0.0f;
  int stage_ticks_ = 0;
  std::uint32_t tick_ = 0;
};

}  // namespace pokeable::kinetic_sand
