#include "kinetic_sand/sim/cutting/dicing.h"

#include "kinetic_sand/sim/failure/footprint.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr float smallest_side_cm = 1.0f;
constexpr float longest_aspect = 2.5f;
/// A circle fills 0.79 of the square around it.
constexpr float least_squareness = 0.82f;
constexpr float least_cut_share = 0.7f;

bool is_diced(const SandGrid& grid, std::span<const ColumnId> columns, int row, const glm::vec2& heading) {
  const Footprint along = measure_footprint(columns, heading);
  const Footprint across = measure_footprint(columns, perpendicular(heading));
  const auto [shorter_cm, longer_cm] = std::minmax(along.length_cm, across.length_cm);
  if (shorter_cm < smallest_side_cm || longer_cm > longest_aspect * shorter_cm) return false;
  if (along.thickness_cm < least_squareness * across.length_cm) return false;

  for (int side = 0; side < side_count; ++side) {
    int open = 0;
    int cut = 0;
    for (const ColumnId column : columns) {
      open += has_row(grid.bonded(column, side), row) ? 0 : 1;
      cut += has_row(grid.column(column).cut[side], row) ? 1 : 0;
    }
    if (static_cast<float>(cut) < least_cut_share * static_cast<float>(open)) return false;
  }
  return true;
}

}  // namespace

bool has_diced_cube(const SandGrid& grid, LevelFlood& flood, const Incision& incision) {
  flood.begin(incision.level());
  for (const CutStation& station : incision.stations) {
    for (const float side : {1.0f, -1.0f}) {
      const int known_bodies = flood.body_count();
      const ColumnId beside = column_beside(station, side);
      const int body = flood.body_at(beside);
      if (body > known_bodies && is_diced(grid, flood.columns(body), incision.level(), station.heading))
        return true;
    }
  }
  return false;
}

}  // namespace pokeable::kinetic_sand
