#include "kinetic_sand/sim/tools/rake.h"

#include <array>

#include "engine/core/noise.h"
#include "kinetic_sand/sim/tools/outline.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr float trail_cm = 0.9f;
constexpr float outer_tine_cm = 0.5f * (Rake::tine_count - 1) * Rake::tine_spacing_cm;
/// Beyond the outer tines the groove's wall rises to a bank, which falls away more gently.
constexpr float half_width_cm = outer_tine_cm + 2.6f;
constexpr float bank_slope = 0.8f;

/// It is drawn more lightly through shallow sand, where tall ridges would hide the pattern from a low view.
constexpr float bite_cm = 0.88f;
constexpr float light_bite_cm = 0.48f;
constexpr float shallow_ground_cm = 2.2f;
constexpr float deep_ground_cm = 4.5f;
/// The tines sink in over this distance.
constexpr float digging_in_cm = 1.0f;
/// The rake follows the ground over this distance, and steps at once onto ground that differs by more than a
/// ledge.
constexpr float riding_cm = 1.2f;
constexpr float ledge_cm = 1.6f;

constexpr float highest_ridge_cm = 1.25f;
/// Ridges are at their highest when the rake is pushing this much.
constexpr float full_load_cm3 = 5.0f;
/// The share of a new ridge that has the colours of what the rake is pushing, and not of the ground under it.
constexpr float stirred_share = 0.4f;
constexpr float crumbs_per_cm = 4.0f;
/// A ridge swells and sinks over about this distance, by this share of its height.
constexpr float swell_cm = 0.8f;
constexpr float swell_share = 0.16f;
/// Its crest has crumbled where the swell, from -1 to 1, is above this.
constexpr float crumbling_swell = -0.25f;

}  // namespace

Rake::Rake(Kneader& kneader) : TowedTool(kneader, trail_cm) {}

void Rake::set_down() {
  ground_cm_ = level_cm_ = highest_across(0.0f, outer_tine_cm);
  ridge_cm_ = 0.0f;
  turned_rad_ = least_turned_rad_ = most_turned_rad_ = turns_raked_ = 0.0f;
}

float Rake::ground_ahead_cm() const {
  constexpr std::array<float, 3> ahead_cm{0.4f, 0.8f, 1.2f};
  std::array<float, tine_count * ahead_cm.size()> heights_cm{};
  for (std::size_t sample = 0; sample < heights_cm.size(); ++sample) {
    const float across_cm = static_cast<float>(sample % tine_count) * tine_spacing_cm - outer_tine_cm;
    heights_cm[sample] = kneader_.height_cm(column_at(bar_.at(ahead_cm[sample / tine_count], across_cm)));
  }
  const float highest_cm = std::ranges::max(heights_cm);
  glm::vec2 sum_and_count{0.0f};
  for (const float height_cm : heights_cm) {
    if (height_cm > highest_cm - ledge_cm) sum_and_count += glm::vec2(height_cm, 1.0f);
  }
  return sum_and_count.x / sum_and_count.y;
}

void Rake::follow(const Crossbar& towed) {
  const Crossbar from = travelled_cm_ > 0.0f ? bar_ : Crossbar{bar_.centre_cm, towed.heading};
  const glm::vec2 half_span_cm = glm::abs(perpendicular(towed.heading)) * outer_tine_cm + 0.7f;
  bar_ = {glm::clamp(towed.centre_cm, half_span_cm - tray_half_size_cm, tray_half_size_cm - half_span_cm),
          towed.heading};
  count_turning(from.heading, bar_.heading);

  const float ahead_cm = ground_ahead_cm();
  if (travelled_cm_ == 0.0f || ahead_cm > ground_cm_ + ledge_cm) {
    ground_cm_ = ahead_cm;
  } else if (ahead_cm > ground_cm_ - ledge_cm) {
    ground_cm_ = blend(ground_cm_, ahead_cm, Tow::step_cm / riding_cm);
  } else if (highest_across(-0.3f, outer_tine_cm) < level_cm_ - 0.3f) {
    // It runs out level to the very edge, and only then drops.
    ground_cm_ = ahead_cm;
  }
  const float load = kneader_.carried_cm3() / full_load_cm3;
  const float full_depth_cm =
      blend(light_bite_cm, bite_cm, smooth_ramp(shallow_ground_cm, deep_ground_cm, ground_cm_));
  // A rake that is choked with sand rides up on it.
  const float depth_cm = full_depth_cm * smooth_ramp(-0.3f * digging_in_cm, digging_in_cm, travelled_cm_) *
                         smooth_ramp(4.0f, 2.0f, load);
  level_cm_ = std::max(ground_cm_ - depth_cm, thinnest_cover_cm);
  ridge_cm_ =
      std::min((ground_cm_ - level_cm_) * (1.15f + 1.5f * load) + saturate(load - 1.0f), highest_ridge_cm);

  for_each_swept(from, bar_, half_width_cm,
                 [&](ColumnId column, float across_cm) { furrow(column, across_cm); });
  kneader_.tidy(
      CellBox::around(bar_.centre_cm, glm::abs(perpendicular(bar_.heading)) * half_width_cm + 0.5f));
  throw_crumbs();
}

void Rake::count_turning(const glm::vec2& from, const glm::vec2& to) {
  // Doubling back is a corner, not a curve.
  constexpr float sharpest_cosine = 0.97f;
  if (glm::dot(from, to) < sharpest_cosine) return;
  turned_rad_ += glm::dot(perpendicular(from), to);
  least_turned_rad_ = std::min(least_turned_rad_, turned_rad_);
  most_turned_rad_ = std::max(most_turned_rad_, turned_rad_);
  turns_raked_ = (most_turned_rad_ - least_turned_rad_) / (2.0f * pi);
}

void Rake::furrow(ColumnId column, float across_cm) {
  if (!kneader_.can_work(column)) return;
  const float height_cm = kneader_.height_cm(column);
  const float past_crest_cm = std::abs(across_cm) - outer_tine_cm - 0.5f * tine_spacing_cm;
  const glm::vec3 turned = off_axis(at_height(column_centre(column), level_cm_));
  const float swell = noise(turned / swell_cm, 41);
  // A tine leaves a wide, round bottom, which curves up into a soft crest.
  const float from_tine =
      2.0f * std::abs(across_cm / tine_spacing_cm - std::floor(across_cm / tine_spacing_cm + 0.5f));
  const float rise = smooth_ramp(0.15f, 1.0f, from_tine);
  const float ridge_cm =
      ridge_cm_ * (1.0f + swell_share * swell * std::min(2.0f * from_tine + saturate(past_crest_cm), 1.0f));
  const float slope = 12.0f * from_tine * (1.0f - from_tine) * ridge_cm / tine_spacing_cm;
  Level wanted{level_cm_ + ridge_cm * rise, slope};
  if (past_crest_cm > 0.0f) {
    // What the ridges have no room for goes onto the banks.
    const float surplus = saturate(kneader_.carried_cm3() / full_load_cm3 - 0.6f);
    const float bank_cm = smooth_ramp(0.0f, 0.6f, past_crest_cm) * smooth_ramp(1.85f, 0.6f, past_crest_cm);
    const float crest_cm = level_cm_ + ridge_cm - bank_slope * square(past_crest_cm) / (past_crest_cm + 0.3f);
    const float old_wall_cm = level_cm_ + ridge_cm + 0.9f * past_crest_cm;
    wanted = {std::max(crest_cm, std::min(height_cm + 0.7f * surplus * bank_cm, old_wall_cm)), bank_slope};
    if (height_cm > ground_cm_ + 2.0f * ledge_cm) return;
  }

  Stack stack = kneader_.plan(column);
  stack.cut_down(wanted);
  // Sand is heaped only where there is ground close under it.
  const bool has_ground = height_cm > level_cm_ - 0.7f;
  if (has_ground) {
    stack.build_up(wanted);
    stir_in_load(stack);
  }
  const bool is_groove = past_crest_cm < 0.0f && from_tine < 0.7f;
  const Skin crest = swell > crumbling_swell ? Skin::loose : Skin::packed;
  kneader_.apply(stack, is_groove ? Skin::pressed : crest, drag_along(bar_.heading));
}

void Rake::stir_in_load(Stack& stack) const {
  const int load = total(kneader_.carried());
  if (load == 0) return;
  const glm::vec4 load_colours = glm::vec4(kneader_.carried()) / static_cast<float>(load);
  for_each_row(stack.changed() & ~kneader_.grid().column(stack.column()).solid, [&](int row) {
    stack.set_colours(row, glm::mix(stack.colours(row), load_colours, stirred_share));
  });
}

void Rake::throw_crumbs() {
  Random random(hash(tick_, std::bit_cast<std::uint32_t>(travelled_cm_)));
  if (random.chance(crumbs_per_cm * Tow::step_cm)) {
    const float across_cm = random.between(-1.3f, 1.3f) * outer_tine_cm;
    const glm::vec3 place_cm = at_height(bar_.at(0.2f, across_cm), level_cm_ + ridge_cm_ + 0.3f);
    const glm::vec3 velocity =
        at_height(bar_.heading * 0.15f * speed_cm_s(), 7.0f) + random.signed_vector() * 5.0f;
    kneader_.drop_crumb(random.below(colour_count), from_fine_grid(full_cell),
                        {place_cm, velocity, place_cm});
  }
  // What the ridges and the banks have no room for spills from its ends.
  constexpr int most_spilled = 48;
  constexpr float fastest_spill_cm_s = 14.0f;
  for (int spilled = 0; spilled < most_spilled && kneader_.carried_cm3() > 1.2f * full_load_cm3; ++spilled) {
    const float side = spilled % 2 == 0 ? 1.0f : -1.0f;
    const glm::vec2 end_cm = bar_.at(0.0f, side * (outer_tine_cm + random.between(1.5f, 2.1f)));
    const float height_cm = std::max(level_cm_ + ridge_cm_, kneader_.height_cm(column_at(end_cm)));
    const glm::vec3 place_cm = at_height(end_cm, height_cm + 0.3f);
    // Most of it only just topples, so off a wall it heaps against the foot.
    const float outward_cm_s = fastest_spill_cm_s * cube(random.unit());
    const glm::vec3 velocity =
        at_height(perpendicular(bar_.heading) * (outward_cm_s * side), 0.0f) + random.signed_vector() * 2.0f;
    kneader_.drop_crumb(dominant_colour(kneader_.carried()), total(kneader_.carried()),
                        {place_cm, velocity, place_cm, random.chance(0.75f)});
  }
}

void Rake::leave_off() {
  // It leaves a little heap in front of each tine.
  std::vector<Share> heaps;
  constexpr float heap_cm = 1.3f;
  CellBox::around(bar_.centre_cm, glm::vec2(half_width_cm)).for_each_column([&](ColumnId column) {
    const glm::vec2 offset_cm =
        from_segment(column_centre(column), bar_.at(0.6f, -outer_tine_cm), bar_.at(0.6f, outer_tine_cm));
    const bool is_ahead = glm::dot(column_centre(column) - bar_.centre_cm, bar_.heading) > 0.0f;
    const float weight = smooth_ramp(heap_cm, 0.0f, glm::length(offset_cm));
    if (is_ahead && weight > 0.0f && std::abs(kneader_.height_cm(column) - ground_cm_) < ledge_cm) {
      heaps.push_back({column, weight, Skin::loose});
    }
  });
  kneader_.swell(heaps, cell_cm);
  kneader_.put_down(bar_.at(0.6f, 0.0f), tick_);
}

}  // namespace pokeable::kinetic_sand
