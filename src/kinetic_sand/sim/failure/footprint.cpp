#include "kinetic_sand/sim/failure/footprint.h"

#include <limits>

namespace pokeable::kinetic_sand {
namespace {

/// A slab lets go a little after its weight has passed over its toe, but sand cannot bend past a limit.
constexpr float overbalance_rad = 0.2f;
constexpr float steepest_lean_rad = 0.42f;
/// A long slab unzips from its first end. A thin one goes nearly all at once.
constexpr float lag_per_cm = 0.031f;

glm::vec2 centre_of(std::span<const ColumnId> columns) {
  glm::vec2 sum{0.0f};
  for (const ColumnId column : columns) {
    sum += column_centre(column);
  }
  return sum / static_cast<float>(columns.size());
}

}  // namespace

SlabMotion Footprint::toppling(const glm::vec2& direction, float height_cm) const {
  const float ratio = thickness_cm / height_cm;
  return {.direction = direction,
          .start_cm = start_cm,
          .span_cm = heading * length_cm,
          .hinge_cm = at_height(centre_cm, bed_rows * cell_cm),
          .bend_cm = 0.5f * thickness_cm,
          .lag = lag_per_cm * length_cm * square(std::min(3.0f * ratio, 1.0f)),
          .release_angle_rad = std::min(ratio + overbalance_rad, steepest_lean_rad)};
}

Footprint measure_footprint(std::span<const ColumnId> columns, const glm::vec2& heading) {
  const glm::vec2 centre_cm = centre_of(columns);
  float first_cm = std::numeric_limits<float>::max();
  float last_cm = std::numeric_limits<float>::lowest();
  for (const ColumnId column : columns) {
    const float along_cm = glm::dot(column_centre(column) - centre_cm, heading);
    first_cm = std::min(first_cm, along_cm);
    last_cm = std::max(last_cm, along_cm);
  }
  const float length_cm = last_cm - first_cm + cell_cm;
  const float area_cm2 = static_cast<float>(columns.size()) * square(cell_cm);
  return {centre_cm, centre_cm + heading * first_cm, heading, length_cm, area_cm2 / length_cm};
}

glm::vec2 long_axis(std::span<const ColumnId> columns) {
  const glm::vec2 centre_cm = centre_of(columns);
  glm::mat2 spread{0.0f};
  for (const ColumnId column : columns) {
    const glm::vec2 offset = column_centre(column) - centre_cm;
    spread += glm::outerProduct(offset, offset);
  }
  // Power iteration, from a start that is square to no likely answer.
  glm::vec2 axis{0.8f, 0.6f};
  for (int iteration = 0; iteration < 8; ++iteration) {
    axis = normalize_or(spread * axis, axis);
  }
  return axis;
}

}  // namespace pokeable::kinetic_sand
