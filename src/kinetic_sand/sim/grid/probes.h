// Measurements of the resting sand at arbitrary points.
#pragma once

#include <optional>

#include "kinetic_sand/sim/grid/sand_grid.h"

namespace pokeable::kinetic_sand {

/// The top of the sand in a column, to a fraction of a cell.
float surface_height(const SandGrid& grid, ColumnId column);

struct Density {
  float value;         ///< 0 in air, 1 deep in sand and one half on the surface.
  glm::vec3 gradient;  ///< Per cell, pointing into the sand.
};

Density density_at(const SandGrid& grid, const glm::vec3& point_cm);

struct Nearness {
  float gap_cm;      ///< Negative when the two overlap.
  glm::vec3 normal;  ///< Points out of the sand.
};

/// How a sphere meets the solid cells, if it is within `margin_cm` of them.
std::optional<Nearness> sphere_against(const SandGrid& grid, const glm::vec3& centre_cm, float radius_cm,
                                       float margin_cm);

/// Where a ray first enters the sand.
std::optional<glm::vec3> cast_ray(const SandGrid& grid, const glm::vec3& origin_cm,
                                  const glm::vec3& direction);

}  // namespace pokeable::kinetic_sand
