#include "kinetic_sand/sim/dinosaur.h"

#include "kinetic_sand/sim/grid/loaf.h"
#include "kinetic_sand/sim/grid/probes.h"
#include "kinetic_sand/sim/tools/outline.h"

namespace pokeable::kinetic_sand {
namespace {

/// It lies in the upper layers, where a cut face is not hidden by what falls at its foot.
constexpr glm::vec2 burial_heights_cm{4.2f, 6.6f};
constexpr float burial_margin_cm = 1.8f;
/// It shows in the cut face for this long.
constexpr float cut_s = 2.8f;
constexpr float leap_height_cm = 3.5f;
/// No cut slides sand further than this.
constexpr float longest_slide_cm = 4.5f;

}  // namespace

void Dinosaur::enter(Stage stage) {
  stage_ = stage;
  stage_ticks_ = 0;
}

void Dinosaur::bury(std::optional<std::uint32_t> seed) {
  enter(seed ? Stage::buried : Stage::absent);
  carrier_.reset();
  is_still_ = true;
  const glm::vec3 dice = to_signed_vector(hash(seed.value_or(0)));
  const float height_cm = blend(burial_heights_cm.x, burial_heights_cm.y, 0.5f + 0.5f * dice.y);
  const glm::vec2 place_cm = plan(dice) * (loaf_half_size_cm - burial_margin_cm);
  position_cm_ = home_cm_ = cell_centre(cell_at(at_height(place_cm, height_cm)));
}

void Dinosaur::meet_blade(const glm::vec2& from_cm, const glm::vec2& to_cm) {
  if (stage_ != Stage::buried || carrier_) return;
  if (glm::length(from_segment(plan(position_cm_), from_cm, to_cm)) > reach_cm) return;
  const glm::vec2 heading = glm::normalize(to_cm - from_cm);
  if (glm::dot(plan(position_cm_) - to_cm, heading) > 0.0f) return;
  // Nobody has seen it yet, so it can turn out to have lain just along the blade.
  const glm::vec2 aside = perpendicular(heading);
  const glm::vec3 to_blade_cm = at_height(aside * glm::dot(to_cm - plan(position_cm_), aside), 0.0f);
  home_cm_ += to_blade_cm;
  position_cm_ += to_blade_cm;
  cut_heading_ = heading;
  enter(Stage::cut);
}

void Dinosaur::step() {
  is_still_ = stage_ <= Stage::buried && !carrier_;
  if (stage_ == Stage::absent) return;
  if (stage_ == Stage::buried) {
    follow_sand();
    return;
  }
  if (stage_ != Stage::standing || stage_s() < greeting_s) ++stage_ticks_;
  if (stage_ == Stage::cut && stage_s() >= cut_s) {
    choose_landing();
    enter(Stage::leaping);
  }
  if (stage_ == Stage::leaping) {
    const float share = saturate(stage_s() / leap_s);
    const glm::vec3 to_cm = at_height(landing_cm_, standing_height_cm(landing_cm_));
    // It comes out of the face before it turns towards where it will land.
    const glm::vec2 place_cm = glm::mix(plan(leap_from_cm_), landing_cm_, square(share));
    const float arc_cm =
        (leap_height_cm + 0.4f * std::abs(to_cm.y - leap_from_cm_.y)) * 4.0f * share * (1.0f - share);
    position_cm_ = at_height(place_cm, blend(leap_from_cm_.y, to_cm.y, share) + arc_cm);
    if (share == 1.0f) enter(Stage::standing);
  } else if (stage_ == Stage::standing) {
    const float rest_cm = standing_height_cm(plan(position_cm_));
    falling_cm_s_ = position_cm_.y > rest_cm ? falling_cm_s_ + gravity_cm_s2 * tick_s : 0.0f;
    position_cm_.y = std::max(position_cm_.y - falling_cm_s_ * tick_s, rest_cm);
    is_still_ = position_cm_.y == rest_cm && stage_s() >= greeting_s;
  }
}

float Dinosaur::standing_height_cm(const glm::vec2& point_cm) const {
  return surface_height(grid_, column_at(point_cm)) + half_height_cm;
}

void Dinosaur::choose_landing() {
  // The highest level ground nearby, and of that the nearest.
  leap_from_cm_ = position_cm_;
  float best = -1e9f;
  CellBox::around(plan(position_cm_), glm::vec2(longest_slide_cm)).for_each_column([&](ColumnId column) {
    const glm::vec2 place_cm = column_centre(column);
    if (nearest_tray_wall(place_cm).clearance_cm < 1.5f) return;
    float lowest_cm = surface_height(grid_, column);
    for (const glm::vec2& towards : side_directions) {
      lowest_cm = std::min(lowest_cm, surface_height(grid_, column_at(place_cm + towards * 1.2f)));
    }
    const bool is_failing = (grid_.column(column).claimed | grid_.column(column).moving) != 0;
    const float merit =
        lowest_cm - 0.4f * glm::distance(place_cm, plan(position_cm_)) - (is_failing ? 10.0f : 0.0f);
    if (merit <= best) return;
    best = merit;
    landing_cm_ = place_cm;
  });
}

void Dinosaur::follow_sand() {
  if (carrier_) {
    const std::span<const Clump> clumps = rubble_.clumps();
    if (*carrier_ < std::ssize(clumps) && clumps[*carrier_].has_mass()) {
      position_cm_ = clumps[*carrier_].position_cm;
      return;
    }
    carrier_.reset();
  } else {
    const CellId cell = cell_at(position_cm_);
    const glm::vec2 home_cm = plan(position_cm_) + grid_.column(column_of(cell)).home_offset_cm;
    const bool is_in_place = grid_.is_solid(cell) && glm::distance(home_cm, plan(home_cm_)) < 0.5f * cell_cm;
    if (is_in_place || follow_slide()) return;
    find_carrier();
    if (carrier_) return;
  }
  // It lies where its sand has come to rest, or sinks with a surface that has been pressed down.
  const glm::vec2 place_cm = inside_tray(plan(position_cm_), reach_cm);
  const Column& column = grid_.column(column_at(place_cm));
  const int row = top_of(column.solid & ~rows_from(row_at(position_cm_.y) + 1)) - 1;
  position_cm_ = cell_centre(cell_id(column_at(place_cm), std::max(row, 0)));
  home_cm_ = position_cm_ + at_height(column.home_offset_cm, 0.0f);
}

bool Dinosaur::follow_slide() {
  const int row = row_at(position_cm_.y);
  bool has_slid = false;
  CellBox::around(plan(position_cm_), glm::vec2(longest_slide_cm)).for_each_column([&](ColumnId id) {
    const Column& column = grid_.column(id);
    const float from_home_cm = glm::distance(column_centre(id) + column.home_offset_cm, plan(home_cm_));
    if (from_home_cm > 0.5f * cell_cm || !has_row(column.solid, row)) return;
    position_cm_ = cell_centre(cell_id(id, row));
    has_slid = true;
  });
  return has_slid;
}

void Dinosaur::find_carrier() {
  const std::span<const Clump> clumps = rubble_.clumps();
  float nearest_cm = reach_cm;
  for (int index = 0; index < std::ssize(clumps); ++index) {
    const float outside_cm = glm::distance(clumps[index].home_cm, home_cm_) - clumps[index].radius_cm;
    if (clumps[index].state != ClumpState::held || outside_cm >= nearest_cm) continue;
    nearest_cm = outside_cm;
    carrier_ = index;
  }
}

}  // namespace pokeable::kinetic_sand
