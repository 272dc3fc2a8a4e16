#include "kinetic_sand/sim/cutting/knife.h"

#include "kinetic_sand/sim/grid/probes.h"
#include "kinetic_sand/sim/grid/region.h"

namespace pokeable::kinetic_sand {
namespace {

/// Trailing by this much irons out a shaky hand and a pointer's whole pixels.
constexpr float trail_cm = 0.8f;
constexpr float longest_step_cm = 0.06f;
constexpr float speed_window_s = 0.07f;
constexpr float roughest_speed_cm_s = 110.0f;

constexpr float lowest_standing_cm = 1.2f;
/// An incision ends once the blade has travelled this far through air or much lower sand.
constexpr float widest_gap_cm = 0.7f;
constexpr float shortest_slice_cm = 1.0f;
constexpr int furrow_mass = 75;
constexpr float chip_chance = 0.4f;

/// Keeps a cut at a round figure from passing exactly through cell centres, where its side is undecided.
constexpr glm::dvec2 tie_break_cells{0.00131, 0.00073};

/// A pointer near the horizon is very far away. This bounds the work of following it.
glm::vec2 within_reach(const glm::vec2& point_cm) {
  constexpr glm::vec2 reach_cm = tray_half_size_cm + 40.0f;
  return glm::clamp(point_cm, -reach_cm, reach_cm);
}

}  // namespace

void Knife::clear(std::uint32_t seed) {
  random_ = Random(seed);
  is_down_ = false;
  open_ = {};
  finished_.clear();
  steps_.clear();
  cut_claimed_ = false;
  slices_ = 0;
  cleanest_cut_ = 0.0f;
}

void Knife::lower(const glm::vec2& point_cm) {
  run_up(point_cm, point_cm);
  stroke_has_sliced_ = false;
}

void Knife::run_up(const glm::vec2& from_cm, const glm::vec2& to_cm) {
  raise();
  is_down_ = true;
  handle_cm_ = blade_cm_ = within_reach(from_cm);
  heading_ = glm::vec2(0.0f);
  speed_cm_s_ = speed_measured_s_ = untimed_cm_ = 0.0f;
  travelled_cm_ = next_station_cm_ = in_air_cm_ = 0.0f;
  move_handle(within_reach(to_cm));
}

void Knife::drag_to(const glm::vec2& point_cm, float elapsed_s) {
  if (!is_down_) return;
  // A coarse clock gives several events the same time. Their distance counts when it next ticks.
  untimed_cm_ += glm::distance(handle_cm_, within_reach(point_cm));
  if (elapsed_s > 0.0f) {
    const float remembered_s = std::min(speed_measured_s_, speed_window_s);
    speed_cm_s_ =
        (speed_cm_s_ * remembered_s + std::exchange(untimed_cm_, 0.0f)) / (remembered_s + elapsed_s);
    speed_measured_s_ += elapsed_s;
  }
  move_handle(within_reach(point_cm));
}

void Knife::move_handle(const glm::vec2& to_cm) {
  const glm::vec2 from_cm = handle_cm_;
  const float distance_cm = glm::distance(from_cm, to_cm);
  const int steps = 1 + floor_to_int(distance_cm / longest_step_cm);
  for (int step = 1; step <= steps; ++step) {
    handle_cm_ = glm::mix(from_cm, to_cm, static_cast<float>(step) / static_cast<float>(steps));
    const float ahead_cm = glm::distance(blade_cm_, handle_cm_);
    if (ahead_cm > trail_cm + 0.001f) {
      advance_blade(glm::mix(handle_cm_, blade_cm_, trail_cm / ahead_cm));
    }
  }
}

void Knife::raise() {
  if (!is_down_) {
    return;
  }
  const glm::vec2 from_cm = blade_cm_;
  const int steps =
      travelled_cm_ > 0.0f ? floor_to_int(glm::distance(from_cm, handle_cm_) / longest_step_cm) : 0;
  for (int step = 1; step <= steps; ++step) {
    advance_blade(glm::mix(from_cm, handle_cm_, static_cast<float>(step) / static_cast<float>(steps)));
  }
  finish_incision();
  is_down_ = false;
}

std::optional<ColumnId> Knife::claimed_column_ahead() const {
  constexpr int cells_ahead = 16 * cells_per_cm;
  if (!is_down_) return std::nullopt;
  // Until it has moved, it is taken to be going across the tray.
  const glm::vec2 way = travelled_cm_ > 0.0f ? heading_ : normalize_or(-blade_cm_, glm::vec2(0.0f));
  for (int cells = 0; cells < cells_ahead; ++cells) {
    const ColumnId column = column_at(blade_cm_ + way * (static_cast<float>(cells) * cell_cm));
    if (grid_.column(column).claimed != 0) return column;
  }
  return std::nullopt;
}

float Knife::roughness() const {
  return saturate((speed_cm_s_ - clean_speed_cm_s * 1.02f) / (roughest_speed_cm_s - clean_speed_cm_s));
}

void Knife::advance_blade(const glm::vec2& to_cm) {
  const glm::vec2 from_cm = blade_cm_;
  const float step_cm = glm::distance(from_cm, to_cm);
  heading_ = (to_cm - from_cm) / step_cm;
  blade_cm_ = to_cm;
  travelled_cm_ += step_cm;
  steps_.push_back({from_cm, to_cm});
  if (travelled_cm_ >= next_station_cm_) {
    next_station_cm_ += Incision::station_spacing_cm;
    record_station();
    rubble_.part_at(to_cm, heading_);
  }
  sever_links(from_cm, to_cm, 0);
  sever_links(from_cm, to_cm, 1);
}

void Knife::sever_links(const glm::vec2& from_cm, const glm::vec2& to_cm, int axis) {
  // Measured so that cell centres are whole numbers, the links along `axis` lie on whole values of `other`.
  const auto to_centres = [](const glm::vec2& point_cm) {
    return (glm::dvec2(point_cm) + glm::dvec2(tray_half_size_cm)) / double{cell_cm} - 0.5 + tie_break_cells;
  };
  const glm::dvec2 from = to_centres(from_cm);
  const glm::dvec2 to = to_centres(to_cm);
  const int other = 1 - axis;
  const double line = std::floor(std::max(from[other], to[other]));
  if (line <= std::min(from[other], to[other])) {
    return;
  }
  const double share = (line - from[other]) / (to[other] - from[other]);
  const double crossing = from[axis] + (to[axis] - from[axis]) * share;
  glm::ivec2 cell;
  cell[other] = static_cast<int>(line);
  cell[axis] = static_cast<int>(std::floor(crossing));
  if (cell.x < 0 || cell.y < 0 || cell.x >= cells_x || cell.y >= cells_z) {
    return;
  }
  // The low cell's face looks towards the side of the blade that the high cell is on.
  const float high_side = perpendicular(to_cm - from_cm)[axis] > 0.0f ? 1.0f : -1.0f;
  const glm::vec2 normal = perpendicular(heading_) * high_side;
  const auto along_link = static_cast<float>(crossing - cell[axis]);
  const int side = 2 * axis;
  const ColumnId low = column_id(cell.x, cell.y);
  if (top_of(grid_.column(low).solid | grid_.column(low + side_step[side]).solid) <= 2 * bed_rows) {
    plough(along_link < 0.5f ? low : low + side_step[side], side);
    return;
  }
  sever(low, side, {along_link, normal, roughness()});
  sever(low + side_step[side], opposite(side), {1.0f - along_link, -normal, roughness()});
}

void Knife::plough(ColumnId column, int side) {
  // Loose sand this shallow holds no face. The blade leaves a furrow, with a ridge on each side.
  for (const int step : {side_step[side], -side_step[side]}) {
    const int from_row = top_of(grid_.column(column).filled) - 1;
    const Column& beside = grid_.column(column + step);
    const int solid_rows = std::countr_one(beside.solid);
    const bool top_has_room =
        solid_rows > 0 && grid_.fill(cell_id(column + step, solid_rows - 1)) < full_cell;
    const int to_row = top_has_room ? solid_rows - 1 : solid_rows;
    if (from_row < 1 || to_row > bed_rows || beside.claimed != 0 || !is_in_tray(column + step)) continue;
    const CellId from = cell_id(column, from_row);
    const CellId to = cell_id(column + step, to_row);
    Mass left = grid_.mass(from);
    const Mass moved = take(left, std::min(furrow_mass, full_cell - grid_.fill(to)));
    grid_.set(from, left);
    grid_.set(to, grid_.mass(to) + moved);
    grid_.set_loose(column + step, row_bit(to_row));
  }
}

void Knife::sever(ColumnId id, int side, const CutFace& face) {
  const Column& column = grid_.column(id);
  // A cell with air beside it is cut only where it tops a face, or where the blade shaves its skin.
  const Rows beside = grid_.column(id + side_step[side]).solid;
  Rows rows = column.solid & (beside | (beside << 1U));
  for_each_row(column.solid & ~rows, [&](int row) {
    const CellId cell = cell_id(id, row);
    const float skin =
        static_cast<float>(grid_.fill(cell) + grid_.fill(cell + link_step[side])) / full_cell - 0.5f;
    rows |= face.crossing < skin ? row_bit(row) : 0;
  });
  if (rows == 0) {
    return;
  }
  cut_claimed_ |= (column.claimed & rows) != 0;
  grid_.cut(id, side, rows, face);
  const bool is_standing = static_cast<float>(top_of(rows)) * cell_cm > lowest_standing_cm;
  if (face.roughness > 0.0f && is_standing && column.claimed == 0 &&
      random_.chance(chip_chance * face.roughness)) {
    chip_top_edge(id, face.normal);
  }
}

void Knife::chip_top_edge(ColumnId column, const glm::vec2& outward) {
  const int top = top_of(grid_.column(column).solid);
  const int depth = random_.chance(0.25f) ? 2 : 1;
  const CellId highest = cell_id(column, top - 1);
  Mass chipped{0};
  for (int row = top - depth; row < top; ++row) {
    chipped += grid_.remove(cell_id(column, row));
  }
  const CellBox around = CellBox{coordinates_of(highest), coordinates_of(highest)}.grown(depth);
  chipped += remove_strays(grid_, around);
  around.grown(1 - depth).for_each_column(
      [&](ColumnId near) { grid_.set_loose(near, rows_from(top - depth - 1)); });

  const float thrown = speed_cm_s_ * random_.between(0.05f, 0.3f);
  const glm::vec2 aside = -outward * random_.between(2.0f, 14.0f);
  const glm::vec3 velocity = at_height(heading_ * thrown + aside, random_.between(4.0f, 22.0f));
  const glm::vec3 place_cm = cell_centre(highest) + up * cell_cm;
  crumbs_.scatter(chipped, {place_cm, velocity, place_cm}, 0.6f * cell_cm);
}

void Knife::record_station() {
  const glm::vec2 aside = perpendicular(heading_) * cell_cm;
  const float height_cm = std::min(surface_height(grid_, column_at(blade_cm_ + aside)),
                                   surface_height(grid_, column_at(blade_cm_ - aside)));
  if (height_cm < std::max(lowest_standing_cm, 0.55f * open_.height_cm)) {
    in_air_cm_ += Incision::station_spacing_cm;
    if (in_air_cm_ > widest_gap_cm) {
      finish_incision();
    }
    return;
  }
  in_air_cm_ = 0.0f;
  if (open_.stations.empty()) {
    open_.plunged = travelled_cm_ < Incision::station_spacing_cm;
  }
  open_.stations.push_back({blade_cm_, heading_, height_cm});
  open_.height_cm = std::max(open_.height_cm, height_cm);
  open_.roughness_sum += roughness();
  // A scribble that never leaves the sand is dealt with a stretch at a time.
  constexpr float longest_incision_cm = 80.0f;
  if (open_.length_cm() > longest_incision_cm) {
    finish_incision();
  }
}

void Knife::finish_incision() {
  if (open_.length_cm() >= shortest_slice_cm) {
    slices_ += stroke_has_sliced_ ? 0 : 1;
    stroke_has_sliced_ = true;
    cleanest_cut_ = std::max(cleanest_cut_,
                             1.0f - 0.7f * open_.roughness_sum / static_cast<float>(open_.stations.size()));
    finished_.push_back(std::move(open_));
  }
  open_ = {};
}

}  // namespace pokeable::kinetic_sand
