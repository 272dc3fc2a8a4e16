// Searches within one row of the grid, which is how standing sand is told apart from what stands next to it.
#pragma once

#include <span>
#include <vector>

#include "kinetic_sand/sim/cutting/knife.h"
#include "kinetic_sand/sim/grid/region.h"

namespace pokeable::kinetic_sand {

/// A column on one side of an incision.
struct FlankColumn {
  ColumnId column;
  /// The nearest station, the depth behind the cut there, and the distance past the incision's ends.
  int station;
  float depth_cm;
  float overshoot_cm;
};

class LevelFlood {
 public:
  explicit LevelFlood(const SandGrid& grid);

  /// Forgets every body, and turns to another row.
  void begin(int row);

  /// Numbers, from 1, the body of bonded sand that a column belongs to. 0 where the row is not solid.
  int body_at(ColumnId column);
  [[nodiscard]] int body_count() const { return static_cast<int>(body_ends_.size()) - 1; }
  [[nodiscard]] std::span<const ColumnId> columns(int body) const;

  /// The sand on one side of an incision, as far as bonds lead from the cut. Forgets every body.
  const std::vector<FlankColumn>& flank(const Incision& incision, float side);

 private:
  const SandGrid& grid_;
  int row_ = 0;
  std::vector<std::uint16_t> bodies_;
  std::vector<ColumnId> visited_;
  std::vector<std::size_t> body_ends_;
  std::vector<FlankColumn> flank_;
};

/// The column just beside a station.
ColumnId column_beside(const CutStation& station, float side);

/// How much sand backs a face, counting what stands beyond narrow gaps. A blade moves the side with less.
float backing_cm(const SandGrid& grid, const CutStation& station, float side, int row);

/// The side, 1 or -1, with less backing over all the stations that reach the row.
float thinner_side(const SandGrid& grid, std::span<const CutStation> stations, int row);

/// Fills `region` with the unclaimed sand of a body, from `floor_row` up, including the bulges of its walls.
void outline_body(const SandGrid& grid, std::span<const ColumnId> columns, int body_row, int floor_row,
                  RegionMap& region);

}  // namespace pokeable::kinetic_sand
