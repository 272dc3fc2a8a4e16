#include "kinetic_sand/sim/tools/mold_seat.h"

#include <algorithm>
#include <array>

#include "kinetic_sand/sim/grid/probes.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr float highest_top_cm = 15.0f;

/// The middle height of the sand under a mold, and a step away from any cliff under it.
MoldSeat survey_seat(const SandGrid& grid, const glm::vec2& centre_cm, float radius_cm) {
  constexpr int samples = 48;
  constexpr float golden_turns = 0.381966f;
  constexpr float cliff_cm = 1.5f;
  std::array<glm::vec3, samples> ground{};
  for (int sample = 0; sample < samples; ++sample) {
    const auto count = static_cast<float>(sample);
    const glm::vec2 place_cm =
        centre_cm + direction_at(count * golden_turns) * radius_cm * std::sqrt((count + 0.5f) / samples);
    ground[sample] = at_height(place_cm, surface_height(grid, column_at(place_cm)));
  }
  std::array by_height = ground;
  std::ranges::sort(by_height, {}, &glm::vec3::y);
  const float base_cm = by_height[samples / 2].y;
  glm::vec2 push_cm{0.0f};
  for (const glm::vec3& point : ground) {
    if (std::abs(point.y - base_cm) > cliff_cm) push_cm += centre_cm - plan(point);
  }
  return {centre_cm + limit_length(push_cm * (6.0f / samples), 1.0f), base_cm};
}

}  // namespace

MoldSeat seat_mold(const SandGrid& grid, const MoldForm& form, const glm::vec2& point_cm) {
  MoldSeat seat{point_cm};
  for (int nudge = 0; nudge < 5; ++nudge) {
    seat = survey_seat(grid, inside_tray(seat.centre_cm, form.reach_cm + 0.3f), form.reach_cm);
  }
  return {inside_tray(seat.centre_cm, form.reach_cm + 0.3f),
          std::min(seat.base_cm, highest_top_cm - form.height_cm)};
}

}  // namespace pokeable::kinetic_sand
