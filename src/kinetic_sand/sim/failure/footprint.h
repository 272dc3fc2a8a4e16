// The plan of a standing piece of sand, reduced to what decides how it falls.
#pragma once

#include <span>

#include "kinetic_sand/sim/failure/slab_motion.h"

namespace pokeable::kinetic_sand {

struct Footprint {
  glm::vec2 centre_cm;
  /// One end of its length, which runs along `heading`.
  glm::vec2 start_cm;
  glm::vec2 heading;
  float length_cm;
  /// Its area over its length.
  float thickness_cm;

  /// The motion of a piece of this plan and height that leans from the bed in `direction`.
  [[nodiscard]] SlabMotion toppling(const glm::vec2& direction, float height_cm) const;
};

/// `columns` must not be empty.
Footprint measure_footprint(std::span<const ColumnId> columns, const glm::vec2& heading);

/// The direction in which the columns spread furthest.
glm::vec2 long_axis(std::span<const ColumnId> columns);

}  // namespace pokeable::kinetic_sand
