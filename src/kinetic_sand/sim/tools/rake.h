// The rake scrapes the sand from under its five tines and leaves it in ridges between and beside them. Each
// pass digs further, so going over a groove again reaches the layer beneath.
#pragma once

#include "kinetic_sand/sim/tools/towed_tool.h"

namespace pokeable::kinetic_sand {

class Rake final : public TowedTool {
 public:
  static constexpr int tine_count = 5;
  static constexpr float tine_spacing_cm = 1.5f;

  explicit Rake(Kneader& kneader);

  /// The furthest that the present stroke has turned one way, in whole turns.
  [[nodiscard]] float turns_raked() const { return turns_raked_; }

 private:
  void set_down() override;
  void follow(const Crossbar& towed) override;
  void leave_off() override;

  /// The height of the sand that the tines are about to meet. They ride on the highest part of it.
  [[nodiscard]] float ground_ahead_cm() const;
  void count_turning(const glm::vec2& from, const glm::vec2& to);
  void furrow(ColumnId column, float across_cm);
  void stir_in_load(Stack& stack) const;
  void throw_crumbs();

  float ground_cm_ = 0.0f;
  /// How high the ridges stand over the grooves. It rises and falls with the sand that the tines are pushing.
  float ridge_cm_ = 0.0f;
  float turned_rad_ = 0.0f;
  float least_turned_rad_ = 0.0f;
  float most_turned_rad_ = 0.0f;
  float turns_raked_ = 0.0f;
};

}  // namespace pokeable::kinetic_sand
