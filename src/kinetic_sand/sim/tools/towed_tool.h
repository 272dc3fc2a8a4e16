// What the rake and the roller share: being set down, towed over the sand and taken away.
#pragma once

#include <optional>

#include "kinetic_sand/sim/tools/kneader.h"
#include "kinetic_sand/sim/tools/model_easing.h"
#include "kinetic_sand/sim/tools/tow.h"

namespace pokeable::kinetic_sand {

struct TowedPose {
  /// The middle of the line along which it meets the sand.
  glm::vec3 contact_cm{0.0f};
  glm::vec2 heading{1.0f, 0.0f};
  float rolled_cm = 0.0f;
  /// The way that it has lately gone. It grows to a unit vector as the tool gets going.
  glm::vec2 pushing{0.0f};
};

class TowedTool {
 public:
  /// It moves only on every `ticks_per_move` ticks, while its model glides.
  TowedTool(Kneader& kneader, float trail_cm, int ticks_per_move = 1)
      : kneader_(kneader), tow_(trail_cm), ticks_per_move_(ticks_per_move) {}
  TowedTool(const TowedTool&) = delete;
  TowedTool& operator=(const TowedTool&) = delete;
  virtual ~TowedTool() = default;

  /// Puts it away, with whatever it carries.
  void clear();

  void lower(const glm::vec2& point_cm);
  void drag_to(const glm::vec2& point_cm) { tow_.pull_to(point_cm); }
  /// It first catches up with the point that drags it.
  void raise() { tow_.end(); }
  /// Leaves off where it is, and is put away at once.
  void finish();

  void step(std::uint32_t tick);

  /// Until it is out of sight.
  [[nodiscard]] bool is_busy() const { return is_down_ || !lift_.is_out_of_sight(); }
  [[nodiscard]] bool is_down() const { return is_down_; }
  [[nodiscard]] float speed_cm_s() const { return is_down_ ? tow_.speed_cm_s() : 0.0f; }
  [[nodiscard]] std::optional<TowedPose> pose() const;

 protected:
  /// The highest sand along a line across the tool.
  [[nodiscard]] float highest_across(float ahead_cm, float half_width_cm) const;

  Kneader& kneader_;
  /// Where the tool is, and the height of its lowest point.
  Crossbar bar_;
  float level_cm_ = 0.0f;
  float travelled_cm_ = 0.0f;
  std::uint32_t tick_ = 0;

 private:
  /// Sets the tool on the sand at `bar_`.
  virtual void set_down() = 0;
  /// Moves the tool after the tow, and works the sand that it passes over.
  virtual void follow(const Crossbar& towed) = 0;
  /// Gives up all that it carries.
  virtual void leave_off() = 0;

  Tow tow_;
  int ticks_per_move_;
  int ticks_down_ = 0;
  bool is_down_ = false;
  ModelLift lift_{{.entering_share = 0.4f, .lowering_s = 0.12f, .lifting_s = 0.4f}};
  TowedPose shown_;
};

}  // namespace pokeable::kinetic_sand
