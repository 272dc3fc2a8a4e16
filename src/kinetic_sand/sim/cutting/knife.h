// The blade. It trails the point that drags it, severs the links that it crosses down to the floor, and
// reports each unbroken run through standing sand as an incision. In the bare bed it only leaves a furrow.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "kinetic_sand/sim/grid/sand_grid.h"
#include "kinetic_sand/sim/rubble/rubble.h"

namespace pokeable::kinetic_sand {

/// Up to this speed a cut is perfectly clean.
constexpr float clean_speed_cm_s = 45.0f;

struct CutStation {
  glm::vec2 position_cm;
  glm::vec2 heading;
  /// The lower of the two sides.
  float height_cm;

  /// `side` is 1 or -1.
  [[nodiscard]] glm::vec2 towards(float side) const { return perpendicular(heading) * side; }
};

struct Incision {
  static constexpr float station_spacing_cm = 0.25f;

  std::vector<CutStation> stations;
  float height_cm = 0.0f;
  float roughness_sum = 0.0f;
  /// It began inside the sand, not at a wall.
  bool plunged = false;

  [[nodiscard]] float length_cm() const { return static_cast<float>(stations.size()) * station_spacing_cm; }
  [[nodiscard]] const CutStation& middle() const { return stations[stations.size() / 2]; }
  /// The row in which the two sides are told apart: above any pile, below the rounded top.
  [[nodiscard]] int level() const { return row_at(0.62f * height_cm); }
};

struct BladeStep {
  glm::vec2 from_cm;
  glm::vec2 to_cm;
};

class Knife {
 public:
  Knife(SandGrid& grid, Rubble& rubble, Crumbs& crumbs) : grid_(grid), rubble_(rubble), crumbs_(crumbs) {}

  void clear(std::uint32_t seed);

  void lower(const glm::vec2& point_cm);
  /// Starts again elsewhere, as part of the same stroke, with a short run that does not count as speed.
  void run_up(const glm::vec2& from_cm, const glm::vec2& to_cm);
  void drag_to(const glm::vec2& point_cm, float elapsed_s);
  /// The blade first catches up with the point that drags it.
  void raise();

  [[nodiscard]] bool is_down() const { return is_down_; }
  [[nodiscard]] glm::vec2 position_cm() const { return blade_cm_; }
  /// Zero until the blade has moved.
  [[nodiscard]] glm::vec2 heading() const { return heading_; }
  [[nodiscard]] float speed_cm_s() const { return speed_cm_s_; }
  /// Empty unless the blade is in standing sand.
  [[nodiscard]] const Incision& open_incision() const { return open_; }
  [[nodiscard]] int slices() const { return slices_; }
  /// From 0 to 1, over the incisions so far.
  [[nodiscard]] float cleanest_cut() const { return cleanest_cut_; }

  /// The nearest column of a failing slab that the blade is in, or is heading for.
  [[nodiscard]] std::optional<ColumnId> claimed_column_ahead() const;

  std::vector<Incision> take_finished() { return std::exchange(finished_, {}); }
  /// The steps that the blade has taken since the last call.
  std::vector<BladeStep> take_steps() { return std::exchange(steps_, {}); }
  /// Whether it has cut a failing slab since the last call.
  bool take_cut_claimed() { return std::exchange(cut_claimed_, false); }

 private:
  void move_handle(const glm::vec2& to_cm);
  void advance_blade(const glm::vec2& to_cm);
  void sever_links(const glm::vec2& from_cm, const glm::vec2& to_cm, int axis);
  void plough(ColumnId column, int side);
  void sever(ColumnId id, int side, const CutFace& face);
  void chip_top_edge(ColumnId column, const glm::vec2& outward);
  void record_station();
  void finish_incision();
  [[nodiscard]] float roughness() const;

  SandGrid& grid_;
  Rubble& rubble_;
  Crumbs& crumbs_;
  Random random_;
  bool is_down_ = false;
  glm::vec2 handle_cm_{0.0f};
  glm::vec2 blade_cm_{0.0f};
  glm::vec2 heading_{0.0f};
  float speed_cm_s_ = 0.0f;
  float speed_measured_s_ = 0.0f;
  float untimed_cm_ = 0.0f;
  float travelled_cm_ = 0.0f;
  float next_station_cm_ = 0.0f;
  float in_air_cm_ = 0.0f;
  Incision open_;
  std::vector<Incision> finished_;
  std::vector<BladeStep> steps_;
  bool cut_claimed_ = false;
  bool stroke_has_sliced_ = false;
  int slices_ = 0;
  float cleanest_cut_ = 0.0f;
};

}  // namespace pokeable::kinetic_sand
