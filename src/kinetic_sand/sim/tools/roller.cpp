#include "kinetic_sand/sim/tools/roller.h"

#include "engine/core/noise.h"
#include "kinetic_sand/sim/tools/outline.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr float trail_cm = 0.5f;
/// It swings round to a new heading over about this distance.
constexpr float steering_cm = 1.3f;

/// A pass takes at most this off a heap, or half of its height, and at least polishes it.
constexpr float deepest_bite_cm = 1.7f;
constexpr float polish_cm = 0.1f;
/// It begins to climb a wall this many steps of a centimetre before it, on a parabola.
constexpr int look_ahead_steps = 6;
constexpr float climb_per_cm2 = 0.3f;
constexpr float fall_per_cm2 = 0.55f;
constexpr float gentlest_descent = 0.05f;

/// It likes to be pushing this much, and makes up any difference over this distance.
constexpr float usual_load_cm3 = 7.0f;
constexpr float balancing_cm = 3.0f;
constexpr float giving_memory_cm = 0.7f;
constexpr float widest_spread_cm = 3.0f;
constexpr float highest_lift_cm = 2.5f;
constexpr float block_wall_cm = 0.7f;
/// The share of the way that a pass takes sand outside the block to the floor, and sand inside it to the terrace.
constexpr float most_gathering = 0.75f;
constexpr float levelling = 0.93f;
/// Sand is drawn down with it, less and less, as far as this from the middle of the barrel.
constexpr float half_reach_cm = Roller::half_barrel_cm + 1.6f;

constexpr float smear_cm = 1.6f;
constexpr int smeared_rows = 2;

float reached_share(float across_cm) {
  return smooth_ramp(half_reach_cm, Roller::half_barrel_cm - 0.2f, std::abs(across_cm));
}

}  // namespace

Roller::Roller(Kneader& kneader) : TowedTool(kneader, trail_cm) {}

void Roller::set_down() {
  block_ = plan_block(kneader_.grid());
  keep_in_tray();
  level_cm_ = highest_across(0.0f, half_barrel_cm);
  falling_slope_ = 0.0f;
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
  const bool is_over_block = block_.from_lane_cm(bar_.centre_cm, bar_.heading) < 0.6f * half_barrel_cm;
  const float goal_cm = is_over_block ? block_.top_cm - polish_cm : 0.0f;
  const float lowest_cm = std::max(top_cm - std::min(deepest_bite_cm, 0.5f * top_cm), block_.floor_cm - polish_cm);
  return std::max(std::min(goal_cm, top_cm - polish_cm), lowest_cm);
}

void Roller::follow(const Crossbar& towed) {
  Crossbar from = bar_;
  rolling_way_ = glm::dot(towed.heading, bar_.heading) < 0.0f ? -1.0f : 1.0f;
  const float steered = travelled_cm_ > 0.0f ? Tow::step_cm / steering_cm : 1.0f;
  bar_ = {towed.centre_cm, glm::normalize(glm::mix(bar_.heading, towed.heading * rolling_way_, steered))};
  keep_in_tray();
  if (travelled_cm_ == 0.0f) from = bar_;

  const bool is_over_edge = highest_across(0.3f * rolling_way_, half_barrel_cm) < level_cm_ - 0.6f;
  falling_slope_ = is_over_edge ? falling_slope_ + fall_per_cm2 * Tow::step_cm : gentlest_descent;
  const float lowest_cm = travelled_cm_ > 0.0f ? riding_cm_ - falling_slope_ * Tow::step_cm : 0.0f;
  riding_cm_ = std::max(riding_height_cm(), lowest_cm);
  balance(riding_cm_);
  level_cm_ = setting_.pin_cm;

  kneader_.pick_up_crumbs([&](const glm::vec3& place_cm) {
    const glm::vec2 offset_cm = plan(place_cm) - bar_.centre_cm;
    return std::abs(glm::dot(offset_cm, bar_.heading)) < 0.5f && length_squared(offset_cm) < square(half_barrel_cm);
  });
  for_each_swept(from, bar_, half_reach_cm, [&](ColumnId column, float across_cm) { roll(column, across_cm); });
  kneader_.tidy(CellBox::around(bar_.centre_cm, glm::abs(perpendicular(bar_.heading)) * half_reach_cm + 0.75f));
}

Roller::Setting Roller::setting_for(float giving, float riding_cm) const {
  const float pin_cm = riding_cm + highest_lift_cm * saturate(giving - 2.0f);
  const float spreading = saturate(giving - 1.0f);
  return {.pin_cm = pin_cm,
          .terrace_cm = blend(std::min(block_.floor_cm, pin_cm), pin_cm, saturate(giving)),
          .spread_cm = widest_spread_cm * spreading,
          .gathering = most_gathering * (1.0f - square(spreading))};
}

float Roller::rolled_depth_cm(const Setting& setting, const glm::vec2& point_cm, float depth_cm) const {
  const float inside = saturate(0.5f - (block_.from_lane_cm(point_cm, bar_.heading) - setting.spread_cm) / block_wall_cm);
  const float pressed_cm = std::min(depth_cm, setting.pin_cm);
  // Sand that reaches the pin stays up under it.
  const float upheld = smooth_ramp(setting.pin_cm - 1.5f, setting.pin_cm - 0.2f, pressed_cm);
  const float levelled_cm = blend(blend(pressed_cm, setting.terrace_cm, levelling), pressed_cm, upheld);
  const float in_heap = smooth_ramp(block_.floor_cm + 0.3f, block_.floor_cm + 1.5f, depth_cm);
  const float outside_cm = blend(pressed_cm, blend(levelled_cm, block_.floor_cm, setting.gathering), in_heap);
  const float filled_cm = blend(levelled_cm, setting.pin_cm, smooth_ramp(0.3f, 0.0f, setting.pin_cm - setting.terrace_cm));
  // A low pin smooths the bed itself.
  const float on_bed = smooth_ramp(block_.floor_cm + 0.9f, block_.floor_cm + 0.3f, setting.pin_cm);
  return blend(outside_cm, filled_cm, std::max(inside, on_bed));
}

void Roller::balance(float riding_cm) {
  constexpr int samples_across = 48;
  constexpr int lines = 3;
  constexpr float spacing_cm = 2.0f * half_reach_cm / samples_across;
  struct Sample {
glm::vec2 place_cm;
float depth_cm;
float width_cm;
};
std::array<Sample, std::size_t{samples_across} * lines> ahead{};
  for (int sample = 0; sample < std::ssize(ahead); ++sample) {
    const int line = sample / samples_across;
    const float across_cm = (static_cast<float>(sample % samples_across) + 0.5f) * spacing_cm - half_reach_cm;
    const glm::vec2 place_cm = bar_.at(rolling_way_ * (0.3f + 0.4f * static_cast<float>(line)), across_cm);
    const ColumnId column = column_at(place_cm);
    const float share = kneader_.can_work(column) ? reached_share(across_cm) / lines : 0.0f;
    ahead[sample] = {place_cm, packed_depth_cm(kneader_.grid(), column), share * spacing_cm};
  }
  const float spare_cm2 = (kneader_.carried_cm3() - usual_load_cm3) / balancing_cm;
  float least = 0.0f;
  float most = 3.0f;
  for (int halving = 0; halving < 8; ++halving) {
    const float giving = 0.5f * (least + most);
    const Setting setting = setting_for(giving, riding_cm);
    float given_cm2 = 0.0f;
    for (const auto& [place_cm, depth_cm, width_cm] : ahead) {
      given_cm2 += (rolled_depth_cm(setting, place_cm, depth_cm) - depth_cm) * width_cm;
    }
    (given_cm2 < spare_cm2 ? least : most) = giving;
  }
  // With nothing ahead to work on, there is nothing to be gained by lifting the pin.
  const bool is_starved = riding_cm > highest_across(0.7f * rolling_way_, half_barrel_cm) + 0.3f;
  const float wanted = is_starved ? std::min(least, 1.0f) : least;
  giving_ = travelled_cm_ > 0.0f ? blend(giving_, wanted, Tow::step_cm / giving_memory_cm) : wanted;
  setting_ = setting_for(giving_, riding_cm);
}

Level Roller::rolled_level(ColumnId column, float across_cm) const {
  const SandGrid& grid = kneader_.grid();
  const float depth_cm = packed_depth_cm(grid, column);
  const float own_cm = rolled_depth_cm(setting_, column_centre(column), depth_cm);
  std::array<float, side_count> around_cm{};
  for (int side = 0; side < side_count; ++side) {
    const ColumnId beside = column + side_step[side];
    around_cm[side] = is_in_tray(beside) ? rolled_depth_cm(setting_, column_centre(beside), packed_depth_cm(grid, beside)) : own_cm;
  }
  const float rolled_cm = 0.6f * own_cm + 0.1f * (around_cm[0] + around_cm[1] + around_cm[2] + around_cm[3]);
  const float slope = glm::length(glm::vec2(around_cm[0] - around_cm[1], around_cm[2] - around_cm[3])) / (2.0f * cell_cm);
  // A slope cannot reach past the pin above, or into the bed below.
  const float steepest = 2.0f * std::min(level_cm_ - rolled_cm, rolled_cm - block_.floor_cm) / cell_cm;
  return {std::max(blend(depth_cm, rolled_cm, reached_share(across_cm)), thinnest_cover_cm), std::max(std::min(slope, steepest), 0.0f)};
}

glm::vec3 Roller::along_roll(const glm::vec3& point_cm) const {
  constexpr float drawn_out = 0.27f;
  const glm::vec2 offset_cm = plan(point_cm) - block_.centre_cm;
  return off_axis({drawn_out * glm::dot(offset_cm, bar_.heading), 0.4f * point_cm.y, glm::dot(offset_cm, perpendicular(bar_.heading))});
}

glm::vec4 Roller::marbled_layers(const glm::vec3& point_cm) const {
  // The loaf's layers, folded so that the lower ones come up to the surface in veins.
  const glm::vec3 turned = along_roll(point_cm);
  const float fold = noise(turned / 1.3f + 0.9f * noise(turned / 1.6f, 52), 51);
  const float height = saturate((point_cm.y - block_.floor_cm) / std::max(level_cm_ - block_.floor_cm, cell_cm));
  const float layer = std::clamp(colour_count * height - 0.5f + height * (2.0f * fold - 0.9f), 0.0f, colour_count - 1.0f);
  return glm::max(1.0f - glm::abs(glm::vec4(0.0f, 1.0f, 2.0f, 3.0f) - layer), 0.0f);
}

void Roller::smear(Stack& stack, int top_row) const {
  // The pin drags the surface along in streaks, which marbles it wherever two colours meet.
  const glm::vec2 place_cm = column_centre(stack.column());
  const glm::vec3 turned = along_roll(at_height(place_cm, 0.0f));
  const glm::vec2 drag_cm = bar_.heading * rolling_way_ * (0.9f + 0.9f * noise(turned / 0.45f, 53)) +
                            perpendicular(bar_.heading) * (0.5f * noise(turned / 1.0f, 54));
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
  if (!is_touched && std::abs(level.height_cm - height_cm) < 0.15f && height_cm < block_.floor_cm + 0.6f) return;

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
