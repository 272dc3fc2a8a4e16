#include "kinetic_sand/sim/cutting/level_flood.h"

namespace pokeable::kinetic_sand {
namespace {

/// Gaps up to this wide do not end a face's backing.
constexpr float bridged_gap_cm = 3.6f;
/// Breaks a tie in favour of moving an outside piece, so that a diced cube stays where it is.
constexpr float cut_back_bonus_cm = 1.0f;
constexpr int wall_bulge_cells = 2;

int nearest_station(std::span<const CutStation> stations, int start, const glm::vec2& point_cm) {
  const auto distance = [&](int station) { return length_squared(stations[station].position_cm - point_cm); };
  int nearest = start;
  while (nearest > 0 && distance(nearest - 1) < distance(nearest)) {
    --nearest;
  }
  while (nearest + 1 < static_cast<int>(stations.size()) && distance(nearest + 1) < distance(nearest)) {
    ++nearest;
  }
  return nearest;
}

}  // namespace

LevelFlood::LevelFlood(const SandGrid& grid) : grid_(grid), bodies_(column_count), body_ends_{0} {
  visited_.reserve(column_count);
  flank_.reserve(column_count);
}

void LevelFlood::begin(int row) {
  for (const ColumnId column : visited_) {
    bodies_[column] = 0;
  }
  visited_.clear();
  body_ends_.assign(1, 0);
  row_ = row;
}

int LevelFlood::body_at(ColumnId column) {
  if (bodies_[column] != 0 || !has_row(grid_.column(column).solid, row_)) {
    return bodies_[column];
  }
  const auto body = static_cast<std::uint16_t>(body_ends_.size());
  bodies_[column] = body;
  visited_.push_back(column);
  for (std::size_t index = body_ends_.back(); index < visited_.size(); ++index) {
    for (int side = 0; side < side_count; ++side) {
      const ColumnId next = visited_[index] + side_step[side];
      if (bodies_[next] == 0 && has_row(grid_.bonded(visited_[index], side), row_)) {
        bodies_[next] = body;
        visited_.push_back(next);
      }
    }
  }
  body_ends_.push_back(visited_.size());
  return body;
}

std::span<const ColumnId> LevelFlood::columns(int body) const {
  return std::span(visited_).subspan(body_ends_[body - 1], body_ends_[body] - body_ends_[body - 1]);
}

const std::vector<FlankColumn>& LevelFlood::flank(const Incision& incision, float side) {
  begin(incision.level());
  flank_.clear();
  const std::span<const CutStation> stations = incision.stations;
  const auto reach = [&](ColumnId column, int from_station) {
    const int nearest = nearest_station(stations, from_station, column_centre(column));
    const glm::vec2 offset = column_centre(column) - stations[nearest].position_cm;
    const float depth_cm = glm::dot(offset, stations[nearest].towards(side));
    // Sand that is bonded round the end of the cut to its other side is not part of this one.
    if (depth_cm > -0.25f * cell_cm) {
      bodies_[column] = 1;
      visited_.push_back(column);
      flank_.push_back({column, nearest, depth_cm, std::abs(glm::dot(offset, stations[nearest].heading))});
    }
  };
  for (std::size_t station = 0; station < stations.size(); ++station) {
    const ColumnId column = column_beside(stations[station], side);
    if (bodies_[column] == 0 && has_row(grid_.column(column).solid, row_)) {
      reach(column, static_cast<int>(station));
    }
  }
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
  for (std::size_t index = 0; index < flank_.size(); ++index) {
    for (int link = 0; link < side_count; ++link) {
      const ColumnId column = flank_[index].column;
      if (bodies_[column + side_step[link]] == 0 && has_row(grid_.bonded(column, link), row_)) {
        reach(column + side_step[link], flank_[index].station);
      }
    }
  }
  return flank_;
}

ColumnId column_beside(const CutStation& station, float side) {
  return column_at(station.position_cm + station.towards(side) * (0.85f * cell_cm));
}

float backing_cm(const SandGrid& grid, const CutStation& station, float side, int row) {
  float sand_cm = 0.0f;
  float gap_cm = 0.0f;
  bool backs_on_cut = false;
  for (int step = 1; gap_cm < bridged_gap_cm; ++step) {
    const float distance_cm = (static_cast<float>(step) - 0.15f) * cell_cm;
    const Column& column = grid.column(column_at(station.position_cm + station.towards(side) * distance_cm));
    if (has_row(column.solid & ~column.claimed, row)) {
      sand_cm += cell_cm;
      gap_cm = 0.0f;
      backs_on_cut = step > 1 && has_row(column.cut[0] | column.cut[1] | column.cut[2] | column.cut[3], row);
    } else {
      gap_cm += cell_cm;
    }
  }
  return sand_cm + (backs_on_cut ? cut_back_bonus_cm : 0.0f);
}

float thinner_side(const SandGrid& grid, std::span<const CutStation> stations, int row) {
  constexpr std::size_t most_samples = 24;
  float excess_cm = 0.0f;
  for (std::size_t index = 0; index < stations.size(); index += 1 + stations.size() / most_samples) {
    if (row_at(stations[index].height_cm) > row) {
      excess_cm +=
          backing_cm(grid, stations[index], 1.0f, row) - backing_cm(grid, stations[index], -1.0f, row);
    }
  }
  return excess_cm > 0.0f ? -1.0f : 1.0f;
}

void outline_body(const SandGrid& grid, std::span<const ColumnId> columns, int body_row, int floor_row,
                  RegionMap& region) {
  const auto sand_of = [&](ColumnId id) {
    return grid.column(id).solid & ~grid.column(id).claimed & rows_from(floor_row);
  };
  region.clear();
  for (const ColumnId column : columns) {
    region.add(column, sand_of(column));
  }
  std::size_t ring_start = 0;
  for (int ring = 0; ring < wall_bulge_cells; ++ring) {
    const std::size_t ring_end = region.columns().size();
    for (std::size_t index = ring_start; index < ring_end; ++index) {
      const ColumnId column = region.columns()[index];
      for (int side = 0; side < side_count; ++side) {
        const ColumnId next = column + side_step[side];
        const bool is_bed = top_of(grid.column(next).solid) <= 2 * bed_rows;
        if (!is_bed && (grid.bonded(column, side) & region.rows(column)) != 0 &&
            !has_row(grid.column(next).solid, body_row)) {
          region.add(next, sand_of(next));
        }
      }
    }
    ring_start = ring_end;
  }
  add_fringe(grid, region);
}

}  // namespace pokeable::kinetic_sand
