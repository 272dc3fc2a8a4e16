// Tows a broad tool along a pointer's path in short steps. The tool trails the pointer, which irons out a
// shaky hand, and has a top speed, which bounds the work of a tick.
#pragma once

#include <deque>
#include <optional>

#include "kinetic_sand/sim/grid/layout.h"

namespace pokeable::kinetic_sand {

/// The line across a tool where it meets the sand.
struct Crossbar {
  glm::vec2 centre_cm{0.0f};
  glm::vec2 heading{-1.0f, 0.0f};

  [[nodiscard]] glm::vec2 at(float ahead_cm, float across_cm) const {
    return centre_cm + heading * ahead_cm + perpendicular(heading) * across_cm;
  }
};

/// Visits each column that the bar passes over in a step, with its distance along the bar.
template <typename Visit>
void for_each_swept(const Crossbar& from, const Crossbar& to, float half_width_cm, Visit visit) {
  const glm::vec2 old_heading = glm::dot(from.heading, to.heading) < 0.0f ? -from.heading : from.heading;
  const glm::vec2 reach_cm =
      glm::max(glm::abs(perpendicular(to.heading)), glm::abs(perpendicular(old_heading))) * half_width_cm +
      glm::abs(to.centre_cm - from.centre_cm);
  CellBox::around(to.centre_cm, reach_cm).for_each_column([&](ColumnId column) {
    const glm::vec2 place_cm = column_centre(column);
    const bool was_ahead = glm::dot(place_cm - from.centre_cm, old_heading) > 0.0f;
    const bool is_ahead = glm::dot(place_cm - to.centre_cm, to.heading) > 0.0f;
    const float across_cm = glm::dot(place_cm - to.centre_cm, perpendicular(to.heading));
    if (was_ahead != is_ahead && std::abs(across_cm) < half_width_cm) visit(column, across_cm);
  });
}

class Tow {
 public:
  static constexpr float step_cm = 0.2f;
  static constexpr float fastest_cm_s = 75.0f;

  explicit Tow(float trail_cm) : trail_cm_(trail_cm) {}

  void begin(const glm::vec2& point_cm);
  void pull_to(const glm::vec2& point_cm);
  /// The tool goes on until it has caught up.
  void end() { is_held_ = false; }
  void stop();

  /// Gives it the travel of so many ticks.
  void allow(int ticks);
  /// Takes a step, if the path and the allowance hold one.
  bool advance();

  [[nodiscard]] bool is_active() const { return is_held_ || !path_.empty(); }
  [[nodiscard]] const Crossbar& bar() const { return bar_; }
  /// Smoothed over a few frames.
  [[nodiscard]] float speed_cm_s() const { return speed_cm_s_; }

 private:
  float trail_cm_;
  std::deque<glm::vec2> path_;
  bool is_held_ = false;
  glm::vec2 handle_cm_{0.0f};
  Crossbar bar_;
  float allowance_cm_ = 0.0f;
  float speed_cm_s_ = 0.0f;
};

}  // namespace pokeable::kinetic_sand
