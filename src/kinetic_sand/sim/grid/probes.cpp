#include "kinetic_sand/sim/grid/probes.h"

#include <algorithm>

#include "engine/core/lanes.h"

namespace pokeable::kinetic_sand {
namespace {

/// The solid row nearest to a height given in cells. `solid` must not be empty.
int nearest_row(Rows solid, float height) {
  const int row = std::clamp(floor_to_int(height), 0, cells_y - 1);
  const Rows above = solid & rows_from(row);
  const Rows below = solid & ~rows_from(row);
  if (above == 0 || below == 0) {
    return above == 0 ? top_of(below) - 1 : std::countr_zero(above);
  }
  const int upper = std::countr_zero(above);
  const int lower = top_of(below) - 1;
  return static_cast<float>(upper + lower + 1) < 2.0f * height ? upper : lower;
}

}  // namespace

float surface_height(const SandGrid& grid, ColumnId column) {
  const int top = top_of(grid.column(column).solid);
  const int highest_solid = top > 0 ? grid.fill(cell_id(column, top - 1)) : full_cell;
  const auto partial = static_cast<float>(highest_solid + grid.fill(cell_id(column, top)));
  return (static_cast<float>(top - 1) + partial / full_cell) * cell_cm;
}

Density density_at(const SandGrid& grid, const glm::vec3& point_cm) {
  constexpr Lanes last{cells_x - 1.001f, highest_row, cells_z - 1.001f, 0.0f};
  const Lanes place =
      (to_lanes(point_cm) + to_lanes(at_height(tray_half_size_cm, 0.0f))) * float{cells_per_cm} - 0.5f;
  const Lanes cells = lane_min(lane_max(place, splat(0.0f)), last);
  const LaneMask corner = to_ints(cells);
  const CellId base = cell_id(column_id(corner[0], corner[2]), corner[1]);
  // Each lane is a column, with its lower cell in the lowest byte and its upper one in the next.
  const LaneMask pairs{grid.fill_pair(base), grid.fill_pair(base + link_step[0]),
                       grid.fill_pair(base + link_step[2]),
                       grid.fill_pair(base + link_step[0] + link_step[2])};
  if (!any_lane(pairs)) return {0.0f, glm::vec3(0.0f)};

  const Lanes inside = cells - __builtin_convertvector(corner, Lanes);
  const Lanes lower = __builtin_convertvector(pairs & 0xff, Lanes) * (1.0f / full_cell);
  const Lanes rise = __builtin_convertvector(pairs >> 8, Lanes) * (1.0f / full_cell) - lower;
  const Lanes level = lower + rise * inside[1];
  constexpr Lanes x_signs{-1.0f, 1.0f, -1.0f, 1.0f};
  constexpr Lanes z_signs{-1.0f, -1.0f, 1.0f, 1.0f};
  const Lanes x_shares = 0.5f + x_signs * (inside[0] - 0.5f);
  const Lanes z_shares = 0.5f + z_signs * (inside[2] - 0.5f);
  Lanes along_x = level * x_signs * z_shares;
  Lanes along_y = rise * x_shares * z_shares;
  Lanes along_z = level * z_signs * x_shares;
  Lanes value = level * x_shares * z_shares;
  transpose(along_x, along_y, along_z, value);
  const Lanes sums = (along_x + along_y) + (along_z + value);
  return {sums[3], to_vec3(sums)};
}

std::optional<Nearness> sphere_against(const SandGrid& grid, const glm::vec3& centre_cm, float radius_cm,
                                       float margin_cm) {
  // Each solid cell counts as a ball half a cell in radius. The nearest gives the gap, and all that are in
  // reach vote on the normal, which would otherwise follow the staircase of the cells.
  const glm::vec3 centre = to_cells(centre_cm);
  const float reach = (radius_cm + margin_cm) / cell_cm + 0.5f;
  const CellBox box =
      CellBox{glm::ivec3(glm::ceil(centre - 0.5f - reach)), glm::ivec3(glm::floor(centre - 0.5f + reach))}
          .grown(0);
  const Rows rows = box.rows();
  float nearest_squared = square(reach);
  glm::vec3 votes{0.0f};
  bool in_reach = false;
  for (int z = box.low.z; z <= box.high.z; ++z) {
    for (int x = box.low.x; x <= box.high.x; ++x) {
      const Rows solid = grid.column(column_id(x, z)).solid & rows;
      if (solid == 0) {
        continue;
      }
      const glm::vec3 away = centre - (glm::vec3(x, nearest_row(solid, centre.y), z) + 0.5f);
      const float distance_squared = length_squared(away);
      if (distance_squared < square(reach)) {
        in_reach = true;
        nearest_squared = std::min(nearest_squared, distance_squared);
        votes += away * square(square(reach) - distance_squared);
      }
    }
  }
  if (!in_reach) {
    return std::nullopt;
  }
  const float gap_cm = (std::sqrt(nearest_squared) - 0.5f) * cell_cm - radius_cm;
  const bool buried = grid.is_solid(cell_at(centre_cm));
  return Nearness{gap_cm, buried ? normalize_or(normalize_or(votes, up) + up, up) : normalize_or(votes, up)};
}

std::optional<glm::vec3> cast_ray(const SandGrid& grid, const glm::vec3& origin_cm,
                                  const glm::vec3& direction) {
  constexpr float step_cm = cell_cm / 3.0f;
  constexpr float reach_cm = 30.0f;  // Of the grid, from the middle of the tray.
  const float closest_cm = -glm::dot(origin_cm, direction);
  const float start_cm = std::max(closest_cm - reach_cm, 0.0f);
  const int steps = floor_to_int((closest_cm + reach_cm - start_cm) / step_cm);
  for (int step = 0; step < steps; ++step) {
    const glm::vec3 point = origin_cm + direction * (start_cm + static_cast<float>(step) * step_cm);
    if (point.y < 0.0f) {
      break;
    }
    if (grid.is_solid(cell_at(point))) {
      return point;
    }
  }
  return std::nullopt;
}

}  // namespace pokeable::kinetic_sand
