#include "kinetic_sand/view/free_specks.h"

#include "engine/core/noise.h"
#include "kinetic_sand/view/gathering.h"
#include "kinetic_sand/view/models/props.h"

namespace pokeable::kinetic_sand {
namespace {

/// Mirrored in shaders/speck_vertex.wgsl.
constexpr float longest_blur_cm = 0.5f;
constexpr float shutter_s = 1.0f / 100.0f;
/// On the coarse grid they are fewer and larger, and cover as much of the picture.
constexpr int grains_per_fines = fine_or_coarse(9, 6);
constexpr float fines_grain_size = fine_or_coarse(100, 122) / 100.0f;

/// There are thousands in every frame of a fall.
[[gnu::always_inline]] inline void append_free(const glm::vec3& position_cm, float radius_cm,
                                               std::uint8_t colour, std::uint8_t look,
                                               std::vector<SpeckVertex>& specks, float falling_cm_s = 0.0f) {
  const auto size = static_cast<std::int8_t>(round_to_int(127.0f * saturate(radius_cm / largest_speck_cm)));
  const auto blur =
      static_cast<std::uint8_t>(255.0f * saturate(std::abs(falling_cm_s) * shutter_s / longest_blur_cm));
  specks.push_back({.position_cm = position_cm,
                    .normal = {0, 127, 0, size},
                    .look = look,
                    .colour = colour,
                    .place = SpeckPlace::free,
                    .column_or_blur = blur});
}

float falling_cm_s(const Crumb& crumb) {
  return crumb.state == CrumbState::moving ? crumb.velocity_cm_s.y : 0.0f;
}

/// The grains drift apart as they fall, and string out along their path.
void append_fines(const Crumb& crumb, const glm::vec3& position_cm, float size, const SpeckDetail& detail,
                  std::vector<SpeckVertex>& specks) {
  constexpr float drift_per_s = 4.5f;
  constexpr float longest_lag_s = 0.014f;
  const float spread_cm = crumb.radius_cm * (0.6f + drift_per_s * std::min(crumb.age_ticks * tick_s, 0.25f));
  Random random(hash(crumb.look, std::bit_cast<std::uint32_t>(crumb.home_cm.x)));
  for (int left = 1 + floor_to_int((grains_per_fines - 1) * detail.density); left > 0; --left) {
    const glm::vec3 scatter_cm = random.signed_vector() * spread_cm;
    const glm::vec3 lag_cm = crumb.velocity_cm_s * (longest_lag_s * random.unit());
    const float radius_cm =
        size * fines_grain_size * blend(smallest_grain_cm, largest_grain_cm, square(random.unit()));
    const auto look = static_cast<std::uint8_t>(random.bits());
    if (radius_cm < detail.least_radius_cm) continue;
    append_free(position_cm + scatter_cm - lag_cm, radius_cm, crumb.colour, look, specks,
                falling_cm_s(crumb) * square(size));
  }
}

}  // namespace

void strew_spills(std::vector<SpeckVertex>& specks) {
  constexpr float spill_patch_cm = 3.5f;
  constexpr float furthest_spill_cm = 11.0f;
  Random random(5);
  for (int placed = 0; placed < spilt_grain_count;) {
    const glm::vec2 place_cm = plan(random.signed_vector()) * (tray_half_size_cm + furthest_spill_cm);
    const float outside_cm = -nearest_tray_wall(place_cm).clearance_cm;
    const bool is_on_rim =
        outside_cm > 0.05f * sand_models::tray_wall_cm && outside_cm < 0.75f * sand_models::tray_wall_cm;
    const bool is_on_table =
        outside_cm > sand_models::tray_wall_cm && random.chance(cube(1.0f - outside_cm / furthest_spill_cm));
    if (!is_on_rim && !is_on_table) continue;
    const glm::vec3 in_patches = off_axis(at_height(place_cm, 0.0f)) / spill_patch_cm;
    if (!random.chance(0.01f + square(smooth_ramp(0.0f, 0.8f, noise(in_patches, 2))))) continue;
    const float radius_cm = blend(smallest_grain_cm, largest_clot_cm, cube(cube(random.unit())));
    // Each spill is mostly of one colour.
    const int spilt = floor_to_int(colour_count * (1.0f + noise(0.5f * in_patches, 3))) % colour_count;
    const int colour = random.chance(0.6f) ? spilt : random.below(mixed_colour + 1);
    const float height_cm =
        (is_on_rim ? tray_rim_height_cm : sand_models::table_height_cm) + 0.5f * radius_cm;
    append_free(at_height(place_cm, height_cm), radius_cm, static_cast<std::uint8_t>(colour),
                static_cast<std::uint8_t>(random.bits()), specks);
    ++placed;
  }
}

void append_crumbs(std::span<const Crumb> crumbs, bool moving, std::uint32_t tick, const Staging& staging,
                   std::vector<SpeckVertex>& specks, const SpeckDetail& detail) {
  const float gathered = staging.gathered;
  for (const Crumb& crumb : crumbs) {
    if (moving != (crumb.state == CrumbState::moving || gathered > 0.0f)) continue;
    const float ago_s = staging.lag_s() + crumb_lead_s(tick, crumb.look);
    glm::vec3 position_cm = crumb.position_cm - crumb.velocity_cm_s * ago_s;
    float size = crumb.presence();
    if (gathered > 0.0f) {
      const Flight flight = fly_home(position_cm, crumb.home_cm, gathered);
      position_cm = flight.position_cm;
      size *= smooth_ramp(1.0f, 0.6f, flight.progress);
    }
    if (!crumb.is_fines) {
      append_free(position_cm, crumb.radius_cm * size, crumb.colour, crumb.look, specks,
                  falling_cm_s(crumb) * (1.0f - gathered));
    } else if (specks.size() < airborne_grain_capacity - grains_per_fines) {
      append_fines(crumb, position_cm, size, detail, specks);
    }
  }
}

void append_dust(std::span<const Impact> impacts, std::uint32_t tick, float lag_s, const SpeckDetail& detail,
                 std::vector<SpeckVertex>& specks) {
  constexpr float lifetime_s = 0.55f;
  constexpr float motes_per_cm = 170.0f;
  constexpr float hardest_cm_s = 30.0f;
  /// The air stops a mote within this time, and it then sinks slowly.
  constexpr float stopping_s = 0.11f;
  constexpr float sinking_cm_s2 = 9.0f;
  for (const Impact& impact : impacts) {
    const float age_s = static_cast<float>(tick - impact.tick) * tick_s - lag_s;
    if (age_s < 0.0f || age_s >= lifetime_s) continue;
    const float strength = std::min(impact.speed_cm_s / hardest_cm_s, 1.0f);
    Random random(hash(impact.tick, std::bit_cast<std::uint32_t>(impact.position_cm.x)));
    for (int left = round_to_int(motes_per_cm * impact.radius_cm * strength * detail.density);
         left > 0 && specks.size() < airborne_grain_capacity; --left) {
      const glm::vec3 dice = random.signed_vector();
      const glm::vec2 outward = normalize_or(plan(dice), glm::vec2(1.0f, 0.0f));
      const float reach_cm = (1.0f + 2.2f * strength) * random.unit() * age_s / (age_s + stopping_s);
      const glm::vec3 place_cm =
          impact.position_cm + at_height(outward * (0.8f * impact.radius_cm + reach_cm),
                                         reach_cm * (0.8f + 0.6f * dice.y) - sinking_cm_s2 * square(age_s));
      const float radius_cm =
          random.between(0.7f, 1.4f) * smallest_grain_cm * smooth_ramp(lifetime_s, 0.5f * lifetime_s, age_s);
      if (radius_cm >= detail.least_radius_cm && nearest_tray_wall(plan(place_cm)).clearance_cm > 0.0f) {
        append_free(place_cm, radius_cm, impact.colour, static_cast<std::uint8_t>(left), specks);
      }
    }
  }
}

}  // namespace pokeable::kinetic_sand
