#include "kinetic_sand/sim/tools/roller.h"

#include <span>
#include <utility>

#include "kinetic_sand/sim/tools/marbling.h"
#include "kinetic_sand/sim/tools/outline.h"
#include "kinetic_sand/sim/tools/rolled_flank.h"
#include "kinetic_sand/sim/tools/rubble_bank.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr float trail_cm = 0.5f;
/// It changes so much surface at once that each move is given two frames to be meshed in.
constexpr int ticks_per_move = 4;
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

/// It likes to be pushing this much, and makes up any difference over this distance.
constexpr float usual_load_cm3 = 7.0f;
constexpr float most_load_cm3 = 22.0f;
constexpr float balancing_cm = 5.0f;
constexpr float giving_memory_cm = 0.9f;
constexpr float widest_spread_cm = 3.0f;
constexpr float highest_lift_cm = 2.5f;
/// When it has too little to fill the hollows, it leans this much harder on the rest.
constexpr float deepest_lean_cm = 0.8f;
constexpr float block_wall_cm = 0.7f;
/// The share of the way that a pass takes sand outside the block to the floor, and sand inside it to the
/// terrace.
constexpr float most_gathering = 0.75f;
constexpr float levelling = 0.99f;
/// Sand is drawn down with it, less and less, as far as this from the middle of the barrel.
constexpr float half_reach_cm = Roller::half_barrel_cm + 1.6f;

float reached_share(float across_cm) {
  return smooth_ramp(half_reach_cm, Roller::half_barrel_cm - 0.2f, std::abs(across_cm));
}

}  // namespace

Roller::Roller(Kneader& kneader) : TowedTool(kneader, trail_cm, ticks_per_move) {}

void Roller::set_down() {
  block_ = plan_block(kneader_.grid());
  keep_in_tray();
  level_cm_ = highest_across(0.0f, half_barrel_cm);
  falling_slope_ = 0.0f;
  setting_ = setting_for(1.0f, level_cm_);
  last_rolled_ = bar_;
  last_level_cm_ = std::max(level_cm_, cell_cm);
}

void Roller::keep_in_tray() {
  // The handles clear the rim only when the pin is high.
  const float handle_share = smooth_ramp(tray_rim_height_cm, tray_rim_height_cm - 1.0f, level_cm_);
  const glm::vec2 half_span_cm =
      glm::abs(perpendicular(bar_.heading)) * (half_barrel_cm + handle_share * handle_cm + 0.3f) +
      glm::abs(bar_.heading) * radius_cm;
  bar_.centre_cm =
      glm::clamp(bar_.centre_cm, half_span_cm - tray_half_size_cm, tray_half_size_cm - half_span_cm);
}

float Roller::riding_height_cm() const {
  float top_cm = 0.0f;
  for (int step = 0; step < look_ahead_steps; ++step) {
    const float ahead_cm = static_cast<float>(step) + 0.3f;
    const float allowance_cm = climb_per_cm2 * square(std::max(ahead_cm - 0.8f, 0.0f));
    top_cm = std::max(top_cm, highest_across(ahead_cm * rolling_way_, half_barrel_cm) - allowance_cm);
  }
  const bool is_over_block = block_.from_lane_cm(bar_.centre_cm, bar_.heading) < 0.6f * half_barrel_cm;
  const float goal_cm = is_over_block ? block_.top_cm : 0.0f;
  const float lowest_cm =
      std::max(top_cm - std::min(deepest_bite_cm, 0.5f * top_cm), block_.floor_cm - polish_cm);
  return std::max(std::min(goal_cm, top_cm - polish_cm), lowest_cm);
}

bool Roller::is_in_the_air() const {
  // It looks behind, or it would leave the last column of a block standing as a fin. Once it is rolling it
  // looks ahead too, or it would skip over a dip in rubble and leave that standing.
  constexpr std::array<float, 4> ahead_cm{-cell_cm, 0.0f, 0.6f, 1.2f};
  const float lowest_rolled_cm = std::min(level_cm_ - 0.5f, block_.floor_cm + 1.5f);
  return std::ranges::all_of(std::span(ahead_cm).first(was_in_the_air_ ? 2 : 4), [&](float distance_cm) {
    return highest_across(distance_cm * rolling_way_, half_reach_cm) < lowest_rolled_cm;
  });
}

void Roller::follow(const Crossbar& towed) {
  Crossbar from = bar_;
  const float way = glm::dot(towed.heading, bar_.heading) < 0.0f ? -1.0f : 1.0f;
  if (way != rolling_way_ && travelled_cm_ > 0.0f) end_run_at(bar_, rolling_way_);
  rolling_way_ = way;
  const float steered = travelled_cm_ > 0.0f ? Tow::step_cm / steering_cm : 1.0f;
  bar_ = {towed.centre_cm, glm::normalize(glm::mix(bar_.heading, towed.heading * rolling_way_, steered))};
  keep_in_tray();
  if (travelled_cm_ == 0.0f) from = bar_;

  const bool is_over_edge = highest_across(0.3f * rolling_way_, half_barrel_cm) < level_cm_ - 0.6f;
  falling_slope_ = is_over_edge ? falling_slope_ + fall_per_cm2 * Tow::step_cm : gentlest_descent;
  const float lowest_cm = travelled_cm_ > 0.0f ? riding_cm_ - falling_slope_ * Tow::step_cm : 0.0f;
  riding_cm_ = std::max(riding_height_cm(), lowest_cm);
  is_over_bed_ = kneader_.height_cm(column_at(bar_.centre_cm)) < block_.floor_cm + 0.8f;
  balance(riding_cm_);
  level_cm_ = setting_.pin_cm;

  kneader_.pick_up_crumbs([&](const glm::vec3& place_cm) {
    const glm::vec2 offset_cm = plan(place_cm) - bar_.centre_cm;
    return std::abs(glm::dot(offset_cm, bar_.heading)) < 0.5f &&
           length_squared(offset_cm) < square(half_barrel_cm);
  });
  if (is_in_the_air()) {
    // It leaves its load on the block, or it would drop it on the bed beyond.
    if (!was_in_the_air_) leave_off();
    was_in_the_air_ = true;
    return;
  }
  if (std::exchange(was_in_the_air_, false) || travelled_cm_ == 0.0f) run_start_ = from;
  if (highest_across(0.0f, half_barrel_cm) > level_cm_ - 0.3f) {
    last_rolled_ = bar_;
    last_level_cm_ = level_cm_;
  }
  for_each_swept(from, bar_, half_reach_cm,
                 [&](ColumnId column, float across_cm) { roll(column, across_cm); });
  kneader_.tidy(
      CellBox::around(bar_.centre_cm, glm::abs(perpendicular(bar_.heading)) * half_reach_cm + 0.75f));
  if (run_start_ && glm::distance(run_start_->centre_cm, bar_.centre_cm) > 2.0f * cell_cm) {
    end_run_at(*run_start_, -rolling_way_);
    run_start_.reset();
  }
}

Roller::Setting Roller::setting_for(float giving, float riding_cm) const {
  // It eases off a little before it spreads anything, or polishing alone would widen a neat block.
  const float easing_cm = 2.0f * polish_cm * saturate(4.0f * (giving - 1.0f));
  const float pin_cm = riding_cm - deepest_lean_cm * saturate(1.0f - giving) + easing_cm +
                       highest_lift_cm * saturate(giving - 2.0f);
  const float spreading = saturate((giving - 1.25f) / 0.75f);
  return {.pin_cm = std::max(pin_cm, thinnest_cover_cm),
          .terrace_cm = blend(std::min(block_.floor_cm, pin_cm), pin_cm, saturate(giving)),
          .spread_cm = widest_spread_cm * spreading,
          .gathering = most_gathering * (1.0f - square(spreading))};
}

Roller::Ground Roller::ground_at(ColumnId column) const {
  const SandGrid& grid = kneader_.grid();
  return {column_centre(column), packed_depth_cm(grid, column), is_rubble(grid, column)};
}

float Roller::rolled_depth_cm(const Setting& setting, const Ground& ground) const {
  const float pressed_cm = std::min(ground.depth_cm, setting.pin_cm);
  // Packed sand that reaches nearly to the pin is pressed up against it, which closes dents and grooves.
  const float upheld =
      ground.is_rubble ? 0.0f : smooth_ramp(setting.pin_cm - 2.0f, setting.pin_cm - 1.0f, pressed_cm);
  const float levelled_cm = blend(blend(pressed_cm, setting.terrace_cm, levelling), setting.pin_cm, upheld);
  const float inside_cm =
      blend(levelled_cm, setting.pin_cm, smooth_ramp(0.3f, 0.0f, setting.pin_cm - setting.terrace_cm));

  const float in_heap = smooth_ramp(block_.floor_cm + 0.3f, block_.floor_cm + 1.5f, ground.depth_cm);
  const float gathered_cm = blend(pressed_cm, block_.floor_cm, setting.gathering);
  const float outside_cm = blend(is_over_bed_ ? block_.floor_cm : pressed_cm, gathered_cm, in_heap);

  const float inside =
      saturate((setting.spread_cm - block_.from_lane_cm(ground.place_cm, bar_.heading)) / block_wall_cm);
  // A low pin smooths the bed itself.
  const float on_bed = smooth_ramp(block_.floor_cm + 0.9f, block_.floor_cm + 0.3f, setting.pin_cm);
  return blend(outside_cm, inside_cm, std::max(inside, on_bed));
}

void Roller::balance(float riding_cm) {
  constexpr int samples_across = 48;
  constexpr int lines = 3;
  constexpr float spacing_cm = 2.0f * half_reach_cm / samples_across;
  struct Sample {
    Ground ground;
    float width_cm;
    bool is_wall;
  };
  std::array<Sample, std::size_t{samples_across} * lines> ahead{};
  for (int sample = 0; sample < std::ssize(ahead); ++sample) {
    const int line = sample / samples_across;
    const float across_cm = (static_cast<float>(sample % samples_across) + 0.5f) * spacing_cm - half_reach_cm;
    const glm::vec2 place_cm = bar_.at(rolling_way_ * (0.3f + 0.4f * static_cast<float>(line)), across_cm);
    const ColumnId column = column_at(place_cm);
    const float share = kneader_.can_work(column) ? reached_share(across_cm) / lines : 0.0f;
    ahead[sample] = {ground_at(column), share * spacing_cm, is_at_sound_wall(column)};
  }
  const float wanted_load_cm3 =
      usual_load_cm3 * blend(0.1f, 1.0f, smooth_ramp(0.0f, 2.0f, riding_cm - block_.floor_cm));
  const float spare_cm2 = (kneader_.carried_cm3() - wanted_load_cm3) / balancing_cm;
  float least = 0.0f;
  float most = 3.0f;
  for (int halving = 0; halving < 8; ++halving) {
    const float giving = 0.5f * (least + most);
    const Setting setting = setting_for(giving, riding_cm);
    float given_cm2 = 0.0f;
    for (const auto& [ground, width_cm, is_wall] : ahead) {
      const float rolled_cm =
          is_wall ? std::min(ground.depth_cm, setting.pin_cm) : rolled_depth_cm(setting, ground);
      given_cm2 += (rolled_cm - ground.depth_cm) * width_cm;
    }
    (given_cm2 < spare_cm2 ? least : most) = giving;
  }
  // With nothing ahead to work on, there is nothing to be gained by giving more.
  const bool is_starved = riding_cm > highest_across(1.1f * rolling_way_, half_barrel_cm) + 0.3f;
  room_ = smooth_ramp(most_load_cm3, 0.6f * most_load_cm3, kneader_.carried_cm3());
  const float wanted = is_starved && room_ == 1.0f ? std::min(least, giving_) : least;
  giving_ = travelled_cm_ > 0.0f ? blend(giving_, wanted, Tow::step_cm / giving_memory_cm) : wanted;
  setting_ = setting_for(giving_, riding_cm);
  plenty_ = saturate(kneader_.carried_cm3() / (0.5f * wanted_load_cm3));
}

Level Roller::rolled_level(ColumnId column, float across_cm) const {
  const Ground ground = ground_at(column);
  const float own_cm = rolled_depth_cm(setting_, ground);
  std::array<float, side_count> around_cm{};
  for (int side = 0; side < side_count; ++side) {
    const ColumnId beside = column + side_step[side];
    around_cm[side] = is_in_tray(beside) ? rolled_depth_cm(setting_, ground_at(beside)) : own_cm;
  }
  const float rolled_cm = 0.6f * own_cm + 0.1f * (around_cm[0] + around_cm[1] + around_cm[2] + around_cm[3]);
  const float slope =
      glm::length(glm::vec2(around_cm[0] - around_cm[1], around_cm[2] - around_cm[3])) / (2.0f * cell_cm);
  // A slope cannot reach past the pin above, or into the bed below.
  const float steepest = 2.0f * std::min(level_cm_ - rolled_cm, rolled_cm - block_.floor_cm) / cell_cm;
  const float share = reached_share(across_cm) * (rolled_cm > ground.depth_cm ? plenty_ : room_);
  const float kept_slope = std::max(std::min(slope, steepest), 0.0f);
  const float lumpy_cm =
      std::min(rolled_cm + flank_lump_cm(ground.place_cm, kept_slope), std::max(rolled_cm, level_cm_));
  return {std::max(blend(ground.depth_cm, lumpy_cm, share), thinnest_cover_cm), kept_slope};
}

bool Roller::is_at_sound_wall(ColumnId column) const {
  constexpr float wall_reach_cm = 1.0f;
  constexpr float bare_reach_cm = 5.0f;
  constexpr float outside_cm = 1.3f;
  const SandGrid& grid = kneader_.grid();
  const glm::vec2 place_cm = column_centre(column);
  if (level_cm_ < block_.floor_cm + 2.0f || is_rubble(grid, column)) return false;
  const auto has_wall = [&](const glm::vec2& outward, float reach_cm) {
    const glm::vec2 inner_cm = place_cm - outward * reach_cm;
    const glm::vec2 outer_cm = place_cm + outward * outside_cm;
    if (kneader_.height_cm(column_at(outer_cm)) > block_.floor_cm + 0.8f) return false;
    if (has_row(grid.column(column_at(inner_cm)).shifted, row_at(0.5f * level_cm_))) return false;
    const Ground inner = ground_at(column_at(inner_cm));
    const bool is_end = std::abs(glm::dot(outward, bar_.heading)) > 0.8f;
    const bool stays_bare = is_end || block_.from_lane_cm(outer_cm, bar_.heading) > setting_.spread_cm;
    return stays_bare && !inner.is_rubble && inner.depth_cm > level_cm_ - 1.0f &&
           rolled_depth_cm(setting_, inner) > 0.75f * level_cm_;
  };
  // The bed past an end wall stays bare for some way, or there would be a trench along the wall's foot.
  const bool is_past_an_end =
      kneader_.height_cm(column) < block_.floor_cm + 0.8f &&
      (has_wall(bar_.heading, bare_reach_cm) || has_wall(-bar_.heading, bare_reach_cm));
  return is_past_an_end || std::ranges::any_of(side_directions, [&](const glm::vec2& outward) {
           return has_wall(outward, wall_reach_cm);
         });
}

void Roller::roll(ColumnId column, float across_cm) {
  if (!kneader_.can_work(column)) return;
  const float height_cm = kneader_.height_cm(column);
  if (is_at_sound_wall(column)) {
    const float top_cm = blend(std::max(height_cm, level_cm_), level_cm_, reached_share(across_cm));
    Stack stack = kneader_.plan(column);
    stack.cut_down({top_cm});
    if (height_cm > level_cm_ - 1.5f) stack.build_up({level_cm_});
    if (height_cm > level_cm_) stack.refit_layers(bed_rows);
    kneader_.apply(stack, Skin::pressed, drag_along(bar_.heading));
    return;
  }
  const Level level = rolled_level(column, across_cm);
  const bool is_touched = level.height_cm > level_cm_ - 2.0f * polish_cm;
  // The bed far below a pin that rides on the block is left in peace.
  if (!is_touched && !is_over_bed_ && std::abs(level.height_cm - height_cm) < 0.15f &&
      height_cm < block_.floor_cm + 0.6f)
    return;

  const Marbling marbling{block_, bar_.heading * rolling_way_, level_cm_};
  // Layers thin as they are pressed, but stay level in a wall.
  const bool is_wall = level.slope > 1.5f;
  const float pressed_from_cm = is_wall ? std::min(height_cm, level_cm_) : level.height_cm;
  const float squeeze = std::max(height_cm / std::max(pressed_from_cm, cell_cm), 1.0f);
  Stack stack = kneader_.plan(column);
  for (int row = 0; row < std::max(level.top(), top_of(kneader_.grid().column(column).filled)); ++row) {
    stack.set_fill(row, std::max(level.fill_at(row), Level{thinnest_cover_cm}.fill_at(row)));
    if (stack.fill(row) == 0) continue;
    const float was_at = (static_cast<float>(row) + 0.5f) * squeeze;
    const bool is_new =
        was_at * cell_cm > height_cm + 1.5f * cell_cm && kneader_.grid().fill(cell_id(column, row)) == 0;
    if (is_new) {
      stack.set_colours(row, marbling.layers_at(cell_centre(cell_id(column, row))));
    } else {
      stack.take_colours_from(row, was_at);
    }
  }
  const bool is_flank = !is_touched && level.slope > flank_slope;
  if (!is_flank && row_at(level.height_cm) > 2 * bed_rows)
    marbling.smear(kneader_.grid(), stack, row_at(level.height_cm));
  // Rubble that lies well below the pin is only shoved about.
  const bool is_out_of_reach = level.height_cm < level_cm_ - 1.0f && level.height_cm > block_.floor_cm + 0.6f;
  const Skin skin = is_flank || is_out_of_reach ? Skin::loose : rolled_skin(level.slope);
  kneader_.apply(stack, skin, drag_along(bar_.heading));
  kneader_.join(column, ~Rows{0}, skin);
}

void Roller::end_run_at(const Crossbar& end, float way) {
  bank_rubble(kneader_, {end.centre_cm, way * end.heading}, half_reach_cm);
}

void Roller::leave_off() {
  end_run_at(bar_, rolling_way_);
  if (total(kneader_.carried()) == 0) return;
  // What it was pushing is patted thinly over the sand that it has just rolled.
  std::vector<Share> rolled;
  constexpr float patted_cm = 7.0f;
  const glm::vec2 left_cm = last_rolled_.at(0.0f, -half_barrel_cm);
  const glm::vec2 right_cm = last_rolled_.at(0.0f, half_barrel_cm);
  CellBox::around(last_rolled_.centre_cm, 0.5f * glm::abs(right_cm - left_cm) + patted_cm)
      .for_each_column([&](ColumnId column) {
        const float standing = smooth_ramp(0.5f * last_level_cm_, last_level_cm_, kneader_.height_cm(column));
        const float near =
            smooth_ramp(patted_cm, 0.0f, glm::length(from_segment(column_centre(column), left_cm, right_cm)));
        if (near * standing > 0.0f) rolled.push_back({column, near * standing});
      });
  kneader_.swell(rolled, last_level_cm_);
  kneader_.put_down(last_rolled_.centre_cm, tick_);
}

}  // namespace pokeable::kinetic_sand
