#include "kinetic_sand/sim/tools/roller.h"

#include "engine/core/noise.h"
#include "kinetic_sand/sim/tools/outline.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr float trail_cm = 0.5f;
/// It swings round to a new heading over about this distance.
constexpr float steering_cm = 1.3f;

/// A pass takes at most this off a heap, or half of its height, and at least polishes it.
constexpr float deepest_bite_cm = 1.3f;
constexpr float polish_cm = 0.1f;
/// It begins to climb a wall this many steps of a centimetre before it, on a parabola.
constexpr int look_ahead_steps = 6;
constexpr float climb_per_cm2 = 0.3f;
constexpr float fall_per_cm2 = 0.55f;
constexpr float gentlest_descent = 0.05f;

constexpr float full_load_cm3 = 22.0f;
/// At full load the block's outline is this much further out, and the pin this much higher.
constexpr float spread_cm = 2.2f;
constexpr float ride_up_cm = 1.0f;
constexpr float block_wall_cm = 0.7f;
/// The share of the way to the block that a pass takes the sand outside it, and the sand inside.
constexpr float gathering = 0.6f;
constexpr float filling = 0.9f;
/// The sand is left as it was over this distance from each end of the barrel.
constexpr float barrel_end_cm = 0.6f;

constexpr float smear_cm = 1.5f;
constexpr int smeared_rows = 2;

}  // namespace

Roller::Roller(Kneader& kneader) : TowedTool(kneader, trail_cm) {}

void Roller::set_down() {
  block_ = plan_block(kneader_.grid());
  keep_in_tray();
  level_cm_ = highest_across(0.0f, half_barrel_cm);
  load_ = falling_slope_ = 0.0f;
}

void Roller::keep_in_tray() {
  // The handles clear the rim only when the pin is high.
  const float handle_share = smooth_ramp(tray_rim_height_cm, tray_rim_height_cm - 1.0f, level_cm_);
  const glm::vec2 half_span_cm = glm::abs(perpendicular(bar_.heading)) * (half_barrel_cm + handle_share * handle_cm + 0.3f) +
                                 glm::abs(bar_.heading) * radius_cm;
  bar_.centre_cm = glm::clamp(bar_.centre_cm, half_span_cm - tray_half_size_cm, tray_half_size_cm - half_span_cm);
}

float Roller::riding_height_cm() const {
  float top_cm = 0.0f;
  for (int step = 0; step < look_ahead_steps; ++step) {
    const float ahead_cm = static_cast<float>(step) + 0.3f;
    const float allowance_cm = climb_per_cm2 * square(std::max(ahead_cm - 0.8f, 0.0f));
    top_cm = std::max(top_cm, highest_across(ahead_cm * rolling_way_, half_barrel_cm) - allowance_cm);
  }
  const float from_block_cm = std::min({block_.distance_cm(bar_.at(0.0f, -0.6f * half_barrel_cm)),
                                        block_.distance_cm(bar_.centre_cm),
                                        block_.distance_cm(bar_.at(0.0f, 0.6f * half_barrel_cm))});
  const float goal_cm = from_block_cm < 2.0f * spread_cm ? block_.top_cm - polish_cm : 0.0f;
  const float lowest_cm = std::max(top_cm - std::min(deepest_bite_cm, 0.5f * top_cm), block_.floor_cm - polish_cm);
  return std::max(std::min(goal_cm, top_cm - polish_cm), lowest_cm) + ride_up_cm * square(load_);
}

void Roller::follow(const Crossbar& towed) {
  Crossbar from = bar_;
  rolling_way_ = glm::dot(towed.heading, bar_.heading) < 0.0f ? -1.0f : 1.0f;
  const float steered = travelled_cm_ > 0.0f ? Tow::step_cm / steering_cm : 1.0f;
  bar_ = {towed.centre_cm, glm::normalize(glm::mix(bar_.heading, towed.heading * rolling_way_, steered))};
  keep_in_tray();
  if (travelled_cm_ == 0.0f) from = bar_;

  constexpr float load_memory_cm = 0.8f;
  load_ = blend(load_, kneader_.carried_cm3() / full_load_cm3, Tow::step_cm / load_memory_cm);
  const float riding_cm = riding_height_cm();
  const bool is_over_edge = highest_across(0.3f * rolling_way_, half_barrel_cm) < level_cm_ - 0.6f;
  falling_slope_ = is_over_edge ? falling_slope_ + fall_per_cm2 * Tow::step_cm : gentlest_descent;
  level_cm_ = travelled_cm_ > 0.0f ? std::max(riding_cm, level_cm_ - falling_slope_ * Tow::step_cm) : riding_cm;

  kneader_.pick_up_crumbs([&](const glm::vec3& place_cm) {
    const glm::vec2 offset_cm = plan(place_cm) - bar_.centre_cm;
    return std::abs(glm::dot(offset_cm, bar_.heading)) < 0.5f && length_squared(offset_cm) < square(half_barrel_cm);
  });
  for_each_swept(from, bar_, half_barrel_cm, [&](ColumnId column, float across_cm) { roll(column, across_cm); });
  kneader_.tidy(CellBox::around(bar_.centre_cm, glm::abs(perpendicular(bar_.heading)) * half_barrel_cm + 0.75f));
}

float Roller::block_height_cm(const glm::vec2& point_cm) const {
  const float distance_cm = block_.distance_cm(point_cm) - spread_cm * (load_ - 0.2f);
  const float top_cm = std::max(std::min(level_cm_, block_.top_cm + ride_up_cm), block_.floor_cm);
  return blend(block_.floor_cm, top_cm, saturate(0.5f - distance_cm / block_wall_cm));
}

Level Roller::rolled_level(ColumnId column, float across_cm) const {
  const SandGrid& grid = kneader_.grid();
  const glm::vec2 place_cm = column_centre(column);
  const float depth_cm = packed_depth_cm(grid, column);
  std::array<float, side_count> around_cm{};
  for (int side = 0; side < side_count; ++side) {
    const ColumnId beside = column + side_step[side];
    around_cm[side] = std::min(is_in_tray(beside) ? packed_depth_cm(grid, beside) : depth_cm, level_cm_);
  }
  const float smoothed_cm = 0.2f * (std::min(depth_cm, level_cm_) + around_cm[0] + around_cm[1] + around_cm[2] + around_cm[3]);

  const float block_cm = block_height_cm(place_cm);
  const float share = block_cm > smoothed_cm ? filling * saturate(8.0f * load_) : gathering * saturate(1.3f - 1.3f * load_);
  const float heaped_cm = ride_up_cm * square(load_) * saturate(smoothed_cm - block_.floor_cm + 0.3f);
  const float rolled_cm = std::min(blend(smoothed_cm, block_cm, share) + heaped_cm, level_cm_);

  const auto rise_along = [&](int side, const glm::vec2& step_cm) {
    const float in_block_cm = block_height_cm(place_cm + step_cm) - block_height_cm(place_cm - step_cm);
    return blend(around_cm[side] - around_cm[side + 1], in_block_cm, share);
  };
  const float slope = glm::length(glm::vec2(rise_along(0, {cell_cm, 0.0f}), rise_along(2, {0.0f, cell_cm}))) / (2.0f * cell_cm);
  // A slope cannot reach past the pin above, or into the bed below.
  const float steepest = 2.0f * std::min(level_cm_ - rolled_cm, rolled_cm - block_.floor_cm) / cell_cm;
  const float reached = smooth_ramp(half_barrel_cm, half_barrel_cm - barrel_end_cm, std::abs(across_cm));
  return {std::max(blend(depth_cm, rolled_cm, reached), thinnest_cover_cm), std::max(std::min(slope, steepest), 0.0f)};
}

glm::vec4 Roller::marbled_layers(const glm::vec3& point_cm) const {
  // The loaf's layers, folded so that the lower ones come up to the surface in veins.
  const glm::vec3 turned = off_axis(point_cm * glm::vec3(0.55f, 0.4f, 1.0f));
  const float fold = noise(turned / 2.3f + 0.7f * noise(turned / 1.1f, 52), 51);
  const float height = saturate((point_cm.y - block_.floor_cm) / std::max(level_cm_ - block_.floor_cm, cell_cm));
  const float layer = std::clamp(colour_count * height - 0.5f + height * (2.0f * fold - 0.9f), 0.0f, colour_count - 1.0f);
  return glm::max(1.0f - glm::abs(glm::vec4(0.0f, 1.0f, 2.0f, 3.0f) - layer), 0.0f);
}

void Roller::smear(Stack& stack, int top_row) const {
  // The pin drags the surface along in streaks, which marbles it wherever two colours meet.
  const glm::vec2 place_cm = column_centre(stack.column());
  const glm::vec3 turned = off_axis(at_height(place_cm, 0.0f));
  const glm::vec2 drag_cm = bar_.heading * rolling_way_ * (0.6f + 0.6f * noise(turned / 0.8f, 53)) +
                            perpendicular(bar_.heading) * (0.35f * noise(turned / 1.6f, 54));
  const ColumnId source = column_at(place_cm + drag_cm * smear_cm);
  const int source_top = top_of(kneader_.grid().column(source).solid);
  if (source_top < top_row - 1) return;
  for (int row = top_row; row > top_row - smeared_rows - 1; --row) {
    const CellId from = cell_id(source, std::max(source_top - 1 - std::max(top_row - 1 - row, 0), 0));
    if (stack.fill(row) > 0 && kneader_.grid().is_solid(from)) stack.set_colours(row, kneader_.grid().mass(from));
  }
}

void Roller::roll(ColumnId column, float across_cm) {
  if (!kneader_.can_work(column)) return;
  const float height_cm = kneader_.height_cm(column);
  const Level level = rolled_level(column, across_cm);
  const bool is_touched = level.height_cm > level_cm_ - 2.0f * polish_cm;
  // The bed far below a pin that rides on the block is left in peace.
  if (!is_touched && std::max(height_cm, level.height_cm) < block_.floor_cm + 0.4f) return;

  // Layers thin as they are pressed, but stay level in a wall.
  const bool is_wall = level.slope > 1.5f;
  const float pressed_from_cm = is_wall ? std::min(height_cm, level_cm_) : level.height_cm;
  const float squeeze = std::max(height_cm / std::max(pressed_from_cm, cell_cm), 1.0f);
  Stack stack = kneader_.plan(column);
  for (int row = 0; row < std::max(level.top(), top_of(kneader_.grid().column(column).filled)); ++row) {
    stack.set_fill(row, std::max(level.fill_at(row), Level{thinnest_cover_cm}.fill_at(row)));
    if (stack.fill(row) == 0) continue;
    const float was_at = (static_cast<float>(row) + 0.5f) * squeeze;
    const bool is_new = was_at * cell_cm > height_cm + 1.5f * cell_cm && kneader_.grid().fill(cell_id(column, row)) == 0;
    stack.set_colours(row, is_new ? marbled_layers(cell_centre(cell_id(column, row))) : stack.old_colours_at(was_at));
  }
  if (is_touched && row_at(level.height_cm) > 2 * bed_rows) smear(stack, row_at(level.height_cm));
  kneader_.apply(stack, Skin::pressed);
  kneader_.join(column, ~Rows{0}, Skin::pressed);
}

void Roller::leave_off() {
  // What it was pushing is patted thinly over the sand that it has just rolled.
  std::vector<Share> rolled;
  constexpr float patted_cm = 6.0f;
  CellBox::around(bar_.centre_cm, glm::vec2(half_barrel_cm + 3.0f * patted_cm)).for_each_column([&](ColumnId column) {
    const Column& sand = kneader_.grid().column(column);
    if (sand.solid == 0 || !has_row(sand.pressed, top_of(sand.solid) - 1)) return;
    const float standing = smooth_ramp(block_.floor_cm - 0.6f, block_.floor_cm + 3.0f, kneader_.height_cm(column));
    rolled.push_back({column, standing});
  });
  kneader_.swell(rolled, cell_cm);
  kneader_.put_down(bar_.centre_cm, tick_);
}

}  // namespace pokeable::kinetic_sand
