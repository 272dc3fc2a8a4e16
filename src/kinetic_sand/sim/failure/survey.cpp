#include "kinetic_sand/sim/failure/survey.h"

#include <algorithm>
#include <utility>

#include "kinetic_sand/sim/failure/footprint.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr std::array<int, 4> surveyed_rows{3, 2 * cells_per_cm, 3 * cells_per_cm + 1, 9 * cells_per_cm / 2};
constexpr int ticks_per_check = fine_or_coarse(3, 7);
/// Sand that lands seldom leaves anything unsound, so while nothing else happens it rests between rounds.
constexpr int resting_ticks = fine_or_coarse(0, 90);
constexpr int checks = 1 + static_cast<int>(surveyed_rows.size());
/// It follows the search for support, whose list of columns it uses.
constexpr int overhang_check = 1;

/// Thickness over height, for sand that no blade has pushed.
constexpr float slender_ratio = 0.42f;

}  // namespace

void Survey::clear() {
  surveyed_revision_ = grid_.revision();
  surveyed_reshaping_revision_ = grid_.reshaping_revision();
  rested_ticks_ = next_check_ = 0;
  skipped_slender_ = false;
}

void Survey::step(bool is_being_shaped) {
  // What was passed over while it was being shaped is looked at again afterwards.
  if (!is_being_shaped && std::exchange(skipped_slender_, false)) surveyed_revision_ = grid_.revision() - 1;
  if (is_up_to_date()) {
    return;
  }
  if (next_check_ == 0) {
    const bool has_only_landed = surveyed_reshaping_revision_ == grid_.reshaping_revision();
    if (has_only_landed && rested_ticks_++ < resting_ticks) return;
    rested_ticks_ = 0;
    surveyed_reshaping_revision_ = grid_.reshaping_revision();
    surveyed_revision_ = grid_.revision();
    drop_unsupported();
  } else if (is_being_shaped) {
    skipped_slender_ = true;
  } else if (next_check_ == overhang_check) {
    break_overhangs();
  } else if (next_check_ % ticks_per_check == 0) {
    topple_slender(surveyed_rows[next_check_ / ticks_per_check - 1]);
  }
  next_check_ = (next_check_ + 1) % (checks * ticks_per_check);
}

void Survey::drop_unsupported() {
  region_.assign(support_.find_unsupported(grid_));
  add_fringe(grid_, region_);
  constexpr float at_once_s = 0.02f;
  slabs_.add({.region = region_.to_region(), .motion = {.hold_s = at_once_s}, .fate = Fate::tears_away});
}

void Survey::break_overhangs() {
  region_.assign(overhangs_.find_failing(grid_, support_.hollow_columns()));
  add_fringe(grid_, region_);
  constexpr float hold_s = 0.3f;
  slabs_.add({.region = region_.to_region(), .motion = {.hold_s = hold_s}, .fate = Fate::tears_away});
}

void Survey::topple_slender(int row) {
  flood_.begin(row);
  const Rows tall_enough = rows_between(row, row + row_at(lowest_failing_cm));
  CellBox::whole_grid().for_each_column([&](ColumnId column) {
    if ((grid_.column(column).solid & tall_enough) == tall_enough) flood_.body_at(column);
  });
  for (int body = 1; body <= flood_.body_count(); ++body) {
    const std::span<const ColumnId> columns = flood_.columns(body);
    int top = row;
    bool is_busy = false;
    for (const ColumnId id : columns) {
      const Column& column = grid_.column(id);
      top = std::max(top, row + std::countr_one(column.solid >> row));
      is_busy |= (column.claimed | column.moving) != 0;
    }
    const float height_cm = static_cast<float>(top - row) * cell_cm;
    // Nothing slender covers much of the tray, and measuring a large body is slow.
    constexpr std::size_t most_slender_columns = 1800;
    if (is_busy || columns.size() > most_slender_columns) {
      continue;
    }
    const float ratio = core_thickness_cm(columns, row) / height_cm;
    if (ratio >= slender_ratio) {
      continue;
    }
    const Footprint footprint = measure_footprint(columns, long_axis(columns));
    glm::vec2 direction = perpendicular(footprint.heading);
    const CutStation middle{footprint.centre_cm, footprint.heading, height_cm};
    const int upper_row = (row + top) / 2;
    if (backing_cm(grid_, middle, 1.0f, upper_row) > backing_cm(grid_, middle, -1.0f, upper_row)) {
      direction = -direction;
    }
    const int floor_row = row == surveyed_rows.front() ? bed_rows : row;
    SlabMotion motion = footprint.toppling(direction, height_cm);
    motion.hinge_cm.y = static_cast<float>(floor_row) * cell_cm;
    motion.hold_s = 0.7f + 30.0f * square(ratio);
    outline_body(grid_, columns, row, floor_row, region_);
    slabs_.add(
        {.region = region_.to_region(), .motion = motion, .fate = Fate::tears_away, .bond_strength = 0.6f});
  }
}

float Survey::core_thickness_cm(std::span<const ColumnId> columns, int row) {
  // Peels the body a ring of columns at a time.
  region_.clear();
  for (const ColumnId column : columns) {
    for (int side = 0; side < side_count; ++side) {
      region_.add(column, ~grid_.bonded(column, side) & row_bit(row));
    }
  }
  int rings = 0;
  for (std::size_t ring_start = 0; ring_start < region_.columns().size(); ++rings) {
    const std::size_t ring_end = region_.columns().size();
    for (; ring_start < ring_end; ++ring_start) {
      const ColumnId column = region_.columns()[ring_start];
      for (int side = 0; side < side_count; ++side) {
        region_.add(column + side_step[side], grid_.bonded(column, side) & row_bit(row));
      }
    }
  }
  return static_cast<float>(2 * rings) * cell_cm;
}

}  // namespace pokeable::kinetic_sand
