#include "kinetic_sand/sim/tools/imprint.h"

#include <algorithm>

#include "engine/core/noise.h"

namespace pokeable::kinetic_sand {
namespace {

/// The depth of sand that gives under a die, and that wells up beside it.
constexpr float yielding_depth_cm = 2.6f;
/// A die crushes bumps this much higher than where it rests, and is draped over any that are higher still.
constexpr float crushed_bump_cm = 0.9f;
/// Sand this far above or below the die is not squeezed by it.
constexpr float bulge_reach_cm = 2.0f;
/// The lip of a print crumbles, in patches up to about this wide.
constexpr float torn_lip_cm = 0.3f;

}  // namespace

void Imprint::begin(const Die& die, const glm::vec2& centre_cm) {
  die_ = die;
  centre_cm_ = centre_cm;
  box_ = CellBox::around(centre_cm, glm::vec2(die.reach_cm + die.bulge_cm));
  covered_.clear();
  std::vector<std::pair<ColumnId, float>> outside;
  box_.for_each_column([&](ColumnId column) {
    const float distance_cm = die.distance_cm(column_centre(column) - centre_cm);
    if (distance_cm >= 0.0f) {
      if (distance_cm < die.bulge_cm) outside.emplace_back(column, distance_cm);
      return;
    }
    const float rounded = die.rounding_cm > 0.0f ? saturate(1.0f + distance_cm / die.rounding_cm) : 0.0f;
    const float relief_cm = die.relief_cm ? die.relief_cm(column_centre(column) - centre_cm) : 0.0f;
    covered_.push_back({column, kneader_.height_cm(column),
                        die.rounding_rise_cm * square(rounded) + relief_cm, distance_cm > -1.5f * cell_cm});
  });
  find_rest_height();
  bulge_.clear();
  for (const auto& [column, distance_cm] : outside) {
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
  for (Covered& covered : covered_) {
    covered.met_cm = std::max(rest_height_cm_, covered.met_cm - crushed_bump_cm);
  }
}

void Imprint::add_to_bulge(ColumnId column, float distance_cm) {
  if (std::abs(kneader_.height_cm(column) - rest_height_cm_) > bulge_reach_cm) return;
  const glm::vec3 turned = off_axis(at_height(column_centre(column), rest_height_cm_));
  const float out = distance_cm / die_.bulge_cm;
  const float weight = smooth_ramp(1.0f, 0.3f, out) * (0.45f + 0.55f * smooth_ramp(0.0f, 0.35f, out)) *
                       (1.0f + 0.25f * noise(turned / 1.3f, 21));
  const bool is_stretched = out > 0.08f && weight > 0.22f;
  const bool is_torn = distance_cm < torn_lip_cm * (0.25f + noise(turned / 0.6f, 22));
  bulge_.push_back({column, weight, is_torn ? Skin::loose : is_stretched ? die_.bulge_skin : Skin::packed});
}

void Imprint::sink_to(float depth_cm) {
  for (const Covered& covered : covered_) {
    if (!kneader_.can_work(covered.column)) continue;
    const Level underside{covered.met_cm - depth_cm + covered.rise_cm};
    kneader_.squeeze(covered.column, underside, yielding_depth_cm, Skin::pressed);
  }
  kneader_.swell(bulge_, yielding_depth_cm);

  const OutlineDistance in_tray_cm = [this](const glm::vec2& point_cm) {
    return die_.distance_cm(point_cm - centre_cm_);
  };
  for (const Covered& covered : covered_) {
    for (int side = 0; covered.is_at_outline && side < side_count; ++side) {
      const ColumnId wall = covered.column + side_step[side];
      if (kneader_.can_work(wall)) kneader_.sharpen(wall, opposite(side), in_tray_cm);
    }
  }
  kneader_.tidy(box_);
}

void Imprint::finish(std::uint32_t tick) {
  kneader_.swell(bulge_, yielding_depth_cm);
  kneader_.put_down(centre_cm_ + glm::vec2(0.0f, -die_.reach_cm - die_.bulge_cm), tick);
  covered_.clear();
  bulge_.clear();
}

}  // namespace pokeable::kinetic_sand
