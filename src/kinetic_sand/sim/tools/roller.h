// The rolling pin. It presses heaps down, fills hollows, closes cuts and polishes, and each pass moves the
// sand under it part of the way towards a neat block.
//
// It must put back as much as it presses out, so on each step it looks at the sand just ahead and finds how
// much to give. Giving more first fills the hollows higher, then lets the block spread, and last lifts the
// pin.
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

  struct Ground {
    glm::vec2 place_cm;
    float depth_cm;
    bool is_rubble;
  };

  void set_down() override;
  void follow(const Crossbar& towed) override;
  void leave_off() override;

  void keep_in_tray();
  /// The height at which it would ride on the sand under and ahead of it.
  [[nodiscard]] float riding_height_cm() const;
  /// Whether it is passing high over the bed, with nothing to roll.
  [[nodiscard]] bool is_in_the_air() const;
  void balance(float riding_cm);
  [[nodiscard]] Setting setting_for(float giving, float riding_cm) const;
  [[nodiscard]] Ground ground_at(ColumnId column) const;
  [[nodiscard]] float rolled_depth_cm(const Setting& setting, const Ground& ground) const;
  [[nodiscard]] Level rolled_level(ColumnId column, float across_cm) const;
  /// A wall of the first loaf that is in its place is only pressed from above.
  [[nodiscard]] bool is_at_sound_wall(ColumnId column) const;
  void roll(ColumnId column, float across_cm);
  /// `way` leads out of the run.
  void end_run_at(const Crossbar& end, float way);

  BlockPlan block_;
  /// From 0 to 3, a stage to each.
  float giving_ = 0.0f;
  Setting setting_{};
  /// Falls from 1 as it runs short of sand, so that every hollow goes equally short.
  float plenty_ = 0.0f;
  /// Falls from 1 as it nears the most that it may push, which is sand that is not drawn.
  float room_ = 1.0f;
  /// Where it last touched the sand.
  Crossbar last_rolled_;
  float last_level_cm_ = cell_cm;
  float riding_cm_ = 0.0f;
  /// 1 when it rolls along its heading, and -1 when it rolls back.
  float rolling_way_ = 1.0f;
  /// Its middle is over the bare bed, which it then smooths even if one end rides on something taller.
  bool is_over_bed_ = false;
  bool was_in_the_air_ = false;
  /// Where its run began, until it has rolled far enough to bank the rubble there.
  std::optional<Crossbar> run_start_;
  /// How steeply it is rolling off an edge.
  float falling_slope_ = 0.0f;
};

}  // namespace pokeable::kinetic_sand
