#include "kinetic_sand/sim/tools/hand_room.h"

#include <span>

#include "kinetic_sand/sim/grid/probes.h"
#include "kinetic_sand/sim/tools/hand_shape.h"
#include "kinetic_sand/sim/tools/outline.h"

namespace pokeable::kinetic_sand {
namespace {

// Points of the hand and the arm: how far each is behind the contact, how high the ground may be there, and
// how far it is aside. A palm flattens what is a little higher than itself.
constexpr std::array<glm::vec3, 6> under_finger{{{2.5f, 2.0f, 0.0f},
                                                 {5.0f, 3.0f, -3.0f},
                                                 {5.0f, 3.0f, 1.5f},
                                                 {8.0f, 5.0f, -3.0f},
                                                 {8.0f, 5.0f, 1.5f},
                                                 {12.0f, 8.0f, -1.0f}}};
constexpr std::array<glm::vec3, 13> under_palm{{{-5.0f, 2.0f, 0.0f},
                                                {-4.2f, 2.0f, 2.4f},
                                                {-4.4f, 2.0f, -2.2f},
                                                {-2.2f, 2.0f, -3.6f},
                                                {0.3f, 2.0f, 3.6f},
                                                {3.0f, 2.0f, 3.0f},
                                                {3.0f, 2.0f, -3.0f},
                                                {7.0f, 2.0f, 1.5f},
                                                {7.0f, 2.0f, -1.5f},
                                                {10.0f, 2.2f, -0.5f},
                                                {13.0f, 3.0f, -1.0f},
                                                {17.0f, 4.6f, -2.0f},
                                                {22.0f, 6.8f, -3.0f}}};

/// The rim of an earlier print is no reason to turn.
constexpr float crushed_cm = 1.2f;
constexpr int heading_count = 12;

/// The sum of how deep its points would be in the ground.
float buried_cm(const SandGrid& grid, std::span<const glm::vec3> points_cm, const HandPlace& place,
                float contact_cm) {
  float sum_cm = 0.0f;
  for (const glm::vec3& point_cm : points_cm) {
    const ColumnId column =
        column_at(place.centre_cm - place.heading * point_cm.x - perpendicular(place.heading) * point_cm.z);
    const float ground_cm =
        is_in_tray(column) ? surface_height(grid, column) - crushed_cm : tray_rim_height_cm;
    sum_cm += std::max(ground_cm - contact_cm - point_cm.y, 0.0f);
  }
  return sum_cm;
}

/// The place that is least buried, and of those the most like `wanted`.
HandPlace roomiest(const SandGrid& grid, std::span<const glm::vec3> points_cm, const HandPlace& wanted,
                   float shift_cm) {
  constexpr int shift_count = 8;
  const float contact_cm = surface_height(grid, column_at(wanted.centre_cm));
  HandPlace best = wanted;
  float least_cost = buried_cm(grid, points_cm, wanted, contact_cm);
  for (int shift = 0; shift <= (shift_cm > 0.0f ? shift_count : 0); ++shift) {
    const glm::vec2 offset_cm =
        direction_at(static_cast<float>(shift) / shift_count) * (shift == 0 ? 0.0f : shift_cm);
    for (int turn = 0; turn < heading_count; ++turn) {
      const HandPlace tried{wanted.centre_cm + offset_cm,
                            direction_at(static_cast<float>(turn) / heading_count)};
      const float change =
          0.3f * (1.0f - glm::dot(tried.heading, wanted.heading)) + 0.3f * glm::length(offset_cm);
      const float cost = change + buried_cm(grid, points_cm, tried, contact_cm);
      if (cost >= least_cost) continue;
      least_cost = cost;
      best = tried;
    }
  }
  return best;
}

}  // namespace

glm::vec2 heading_for_finger(const SandGrid& grid, const glm::vec2& point_cm) {
  return roomiest(grid, under_finger, {point_cm, reaching_heading}, 0.0f).heading;
}

HandPlace place_for_palm(const SandGrid& grid, const glm::vec2& centre_cm) {
  constexpr float shift_cm = 2.5f;
  return roomiest(grid, under_palm, {centre_cm, print_heading}, shift_cm);
}

}  // namespace pokeable::kinetic_sand
