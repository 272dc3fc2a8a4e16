// The rolling pin. It presses heaps down, fills hollows, closes cuts and polishes, and each pass moves the sand
// under it part of the way towards a neat block.
//
// What it has pressed out and not yet put back steers it: the more it is pushing, the higher it rides and the wider
// it lets the block spread. That keeps every pass in balance without looking ahead.
#pragma once

#include "kinetic_sand/sim/tools/block_plan.h"
#include "kinetic_sand/sim/tools/towed_tool.h"

namespace pokeable::kinetic_sand {

class Roller final : public TowedTool {
 public:
  static constexpr float radius_cm = 1.9f;
  static constexpr float half_barrel_cm = 7.5f;
  static constexpr float handle_cm = 4.2f;

  explicit Roller(Kneader& kneader);

 private:
  void set_down() override;
  void follow(const Crossbar& towed) override;
  void leave_off() override;

  void keep_in_tray();
  /// The height at which it would ride on the sand under and ahead of it.
  [[nodiscard]] float riding_height_cm() const;
  [[nodiscard]] float block_height_cm(const glm::vec2& point_cm) const;
  [[nodiscard]] Level rolled_level(ColumnId column, float across_cm) const;
  void roll(ColumnId column, float across_cm);
  [[nodiscard]] glm::vec4 marbled_layers(const glm::vec3& point_cm) const;
  void smear(Stack& stack, int top_row) const;

  BlockPlan block_;
  /// From 0 to 1: how much it is pushing, as it was over the last few steps.
  float load_ = 0.0f;
  /// 1 when it rolls along its heading, and -1 when it rolls back.
  float rolling_way_ = 1.0f;
  /// How steeply it is rolling off an edge.
  float falling_slope_ = 0.0f;
};

}  // namespace pokeable::kinetic_sand
