#include "kinetic_sand/sim/tools/imprint.h"

#include <algorithm>

#include "engine/core/noise.h"

namespace pokeable::kinetic_sand {
namespace {

/// The depth of sand that gives under a die, and that wells up beside it.
constexpr float yielding_depth_cm = 2.6f;
/// A die crushes bumps this much higher than where it rests, and is draped over any that are higher still.
constexpr float crushed_bump_cm = 1.6f;
/// It cannot touch the top of a wall this much higher.
constexpr float cliff_cm = 5.5f;
/// Sand this far above or below the die is not squeezed by it.
constexpr float bulge_reach_cm = 2.0f;
/// A bulge rises this far above the die's resting place, and fills hollows this deep on the way.
constexpr float highest_bulge_cm = 1.0f;
constexpr float deepest_filled_cm = 0.2f;
/// The sand gives way as far as this from the outline.
constexpr float surround_cm = 6.0f;
/// The lip of a print crumbles, in patches up to about this wide.
constexpr float torn_lip_cm = 0.3f;

}  // namespace

void Imprint::begin(const Die& die, const glm::vec2& centre_cm) {
  die_ = die;
  centre_cm_ = centre_cm;
  box_ = CellBox::around(centre_cm, glm::vec2(die.reach_cm + die.bulge_cm));
  covered_.clear();
  std::vector<std::pair<ColumnId, float>> outside;
  CellBox::around(centre_cm, glm::vec2(die.reach_cm + surround_cm)).for_each_column([&](ColumnId column) {
    const float distance_cm = die.distance_cm(column_centre(column) - centre_cm);
    if (distance_cm >= 0.0f) {
      if (distance_cm < surround_cm) outside.emplace_back(column, distance_cm);
      return;
    }
    const float rounded = die.rounding_cm > 0.0f ? saturate(1.0f + distance_cm / die.rounding_cm) : 0.0f;
    const float relief_cm = die.relief_cm ? die.relief_cm(column_centre(column) - centre_cm) : 0.0f;
    covered_.push_back({column, kneader_.height_cm(column),
                        die.rounding_rise_cm * square(rounded) + relief_cm, distance_cm > -1.5f * cell_cm});
  });
  find_rest_height();
  bulge_.clear();
  surround_.clear();
  for (const auto& [column, distance_cm] : outside) {
    add_to_surround(column, distance_cm);
    if (distance_cm < die_.strained_cm) strain(column, distance_cm);
    if (distance_cm >= die.bulge_cm) continue;
    if (die.topples_ridges) topple_ridge(column, distance_cm);
    add_to_bulge(column, distance_cm);
  }
  kneader_.pick_up_crumbs([&](const glm::vec3& place_cm) {
    const glm::vec2 offset_cm = plan(place_cm) - centre_cm;
    return length_squared(offset_cm) < square(die.reach_cm) && die.distance_cm(offset_cm) < 0.0f;
  });
}

void Imprint::find_rest_height() {
  if (covered_.empty()) return;
  std::vector<float> heights_cm;
  for (const Covered& covered : covered_) {
    heights_cm.push_back(covered.met_cm);
  }
  const auto middle = heights_cm.begin() + std::ssize(heights_cm) * 6 / 10;
  std::ranges::nth_element(heights_cm, middle);
  rest_height_cm_ = *middle;
  std::erase_if(covered_,
                [&](const Covered& covered) { return covered.met_cm > rest_height_cm_ + cliff_cm; });
  for (Covered& covered : covered_) {
    covered.met_cm = std::max(rest_height_cm_, covered.met_cm - crushed_bump_cm);
  }
}

void Imprint::topple_ridge(ColumnId column, float distance_cm) {
  constexpr float lowest_ridge_cm = 0.25f;
  const float height_cm = kneader_.height_cm(column);
  const float above_cm = height_cm - rest_height_cm_ - lowest_ridge_cm;
  // Anything much taller is a wall, or a molded shape.
  if (above_cm <= 0.0f || above_cm > 2.0f * bulge_reach_cm || !kneader_.can_work(column)) return;
  const float toppled = 0.85f * smooth_ramp(2.0f * bulge_reach_cm, bulge_reach_cm, above_cm) *
                        smooth_ramp(die_.bulge_cm, 0.5f * die_.bulge_cm, distance_cm);
  kneader_.squeeze(column, {height_cm - toppled * above_cm}, yielding_depth_cm, std::nullopt);
  kneader_.join(column, rows_from(row_at(rest_height_cm_ - bulge_reach_cm)), Skin::crazed);
}

void Imprint::strain(ColumnId column, float distance_cm) {
  constexpr float under_skin_cm = 0.9f;
  const float depth_cm = die_.strained_cm - square(distance_cm) / die_.strained_cm;
  if (!kneader_.can_work(column) || rest_height_cm_ - depth_cm < bulge_reach_cm) return;
  kneader_.craze(column,
                 rows_between(row_at(rest_height_cm_ - depth_cm), row_at(rest_height_cm_ - under_skin_cm)));
}

void Imprint::add_to_bulge(ColumnId column, float distance_cm) {
  const float above_cm = kneader_.height_cm(column) - rest_height_cm_;
  if (std::abs(above_cm) > bulge_reach_cm) return;
  const glm::vec3 turned = off_axis(at_height(column_centre(column), rest_height_cm_));
  const float out = distance_cm / die_.bulge_cm;
  const float weight = smooth_ramp(1.0f, 0.3f, out) * (0.45f + 0.55f * smooth_ramp(0.0f, 0.35f, out)) *
                       (1.0f + 0.25f * noise(turned / 1.3f, 21));
  const bool is_stretched = out > 0.08f && weight > 0.22f;
  const bool is_torn = distance_cm < torn_lip_cm * (0.25f + noise(turned / 0.6f, 22));
  const Skin skin = is_torn ? Skin::loose : is_stretched ? die_.bulge_skin : Skin::packed;
  const float foot_cm = rest_height_cm_ + std::min(above_cm + deepest_filled_cm, 0.0f);
  bulge_.push_back({column, foot_cm + highest_bulge_cm * weight, skin});
}

void Imprint::add_to_surround(ColumnId column, float distance_cm) {
  const float from_rest_cm = std::abs(kneader_.height_cm(column) - rest_height_cm_);
  const float weight = smooth_ramp(surround_cm, 0.3f * surround_cm, distance_cm) *
                       smooth_ramp(2.0f * bulge_reach_cm, bulge_reach_cm, from_rest_cm);
  if (weight > 0.0f) surround_.push_back({column, weight});
}

void Imprint::well_up() {
  std::vector<Share> shares;
  float room_cm3 = 0.0f;
  for (const auto& [column, crest_cm, skin] : bulge_) {
    const float room_cm = crest_cm - kneader_.height_cm(column);
    if (room_cm <= 0.0f || !kneader_.can_work(column)) continue;
    shares.push_back({column, room_cm, skin});
    room_cm3 += room_cm * square(cell_cm);
  }
  // What the bulge has no room for raises all the sand around, or one print's rim would tower on another's.
  if (kneader_.carried_cm3() > room_cm3) {
    kneader_.swell(surround_, yielding_depth_cm, kneader_.carried_cm3() - room_cm3);
  }
  kneader_.swell(shares, yielding_depth_cm);
}

void Imprint::sink_to(float depth_cm) {
  for (const Covered& covered : covered_) {
    if (!kneader_.can_work(covered.column)) continue;
    const Level underside{covered.met_cm - depth_cm + covered.rise_cm};
    kneader_.squeeze(covered.column, underside, yielding_depth_cm, Skin::pressed);
  }
  well_up();

  const OutlineDistance in_tray_cm = [this](const glm::vec2& point_cm) {
    return die_.distance_cm(point_cm - centre_cm_);
  };
  for (const Covered& covered : covered_) {
    // Where the die hangs over an edge, its outline would be scored down the whole wall.
    const bool is_touched = kneader_.height_cm(covered.column) > covered.met_cm - depth_cm - bulge_reach_cm;
    for (int side = 0; covered.is_at_outline && is_touched && side < side_count; ++side) {
      const ColumnId wall = covered.column + side_step[side];
      if (kneader_.can_work(wall)) kneader_.sharpen(wall, opposite(side), in_tray_cm);
    }
  }
  kneader_.tidy(box_);
}

void Imprint::finish(std::uint32_t tick) {
  well_up();
  kneader_.put_down(centre_cm_ + glm::vec2(0.0f, -die_.reach_cm - die_.bulge_cm), tick);
  covered_.clear();
  bulge_.clear();
  surround_.clear();
}

}  // namespace pokeable::kinetic_sand
