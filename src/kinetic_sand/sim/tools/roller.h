// The rolling pin. It presses heaps down, fills hollows, closes cuts and polishes, and each pass moves the sand
// under it part of the way towards a neat block.
//
// It must put back as much as it presses out, so on each step it looks at the sand just ahead and finds how much to
// give. Giving more first fills the hollows higher, then lets the block spread, and last lifts the pin.
#pragma once

#include "kinetic_sand/sim/tools/block_plan.h"
#include "kinetic_sand/sim/tools/towed_tool.h"

namespace pokeable::kinetic_sand {

class Roller final : public TowedTool {
 public:
  static constexpr float radius_cm = 1.9f;
  static constexpr float half_barrel_cm = 8.5f;
  static constexpr float handle_cm = 3.8f;

  explicit Roller(Kneader& kneader);

 private:
  struct Setting {
    /// The heights of the pin, and of the terrace that lower sand is levelled to.
    float pin_cm;
    float terrace_cm;
    /// How far the block's outline is moved out, and the share of the sand beyond it that is gathered in.
    float spread_cm;
    float gathering;
  };

  void set_down() override;
  void follow(const Crossbar& towed) override;
  void leave_off() override;

  void keep_in_tray();
  /// The height at which it would ride on the sand under and ahead of it.
  [[nodiscard]] float riding_height_cm() const;
  void balance(float riding_cm);
  [[nodiscard]] Setting setting_for(float giving, float riding_cm) const;
  /// What becomes of sand of some depth at a point.
  [[nodiscard]] float rolled_depth_cm(const Setting& setting, const glm::vec2& point_cm, float depth_cm) const;
  [[nodiscard]] Level rolled_level(ColumnId column, float across_cm) const;
  void roll(ColumnId column, float across_cm);
  /// Coordinates in which noise is drawn out into streaks along the roll.
  [[nodiscard]] glm::vec3 along_roll(const glm::vec3& point_cm) const;
  [[nodiscard]] glm::vec4 marbled_layers(const glm::vec3& point_cm) const;
  void smear(Stack& stack, int top_row) const;

  BlockPlan block_;
  /// From 0 to 3, a stage to each.
  float giving_ = 0.0f;
  Setting setting_{};
  float riding_cm_ = 0.0f;
  /// 1 when it rolls along its heading, and -1 when it rolls back.
  float rolling_way_ = 1.0f;
  /// How steeply it is rolling off an edge.
  float falling_slope_ = 0.0f;
};

}  // namespace pokeable::kinetic_sand
