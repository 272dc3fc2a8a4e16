// The blade wedges the thinner side open as it passes. The gap closes again once the blade has gone, unless
// that side has been set moving.
#pragma once

#include <vector>

#include "kinetic_sand/sim/cutting/level_flood.h"
#include "kinetic_sand/sim/surface/pose_field.h"

namespace pokeable::kinetic_sand {

class Wedges {
 public:
  Wedges(const SandGrid& grid, LevelFlood& flood) : grid_(grid), flood_(flood) {}

  void clear() { wedges_.clear(); }
  void step(const Incision& open_incision);
  /// The sand in `region` has been moved by `offset` columns.
  void follow(const RegionMap& region, int offset);
  void add_poses(PoseField& poses) const;

  [[nodiscard]] bool is_still() const;

 private:
  struct ShearedColumn {
    ColumnId column;
    glm::vec2 shear;
  };
  struct Wedge {
    std::vector<ShearedColumn> columns;
    float side = 0.0f;
    std::size_t station_count = 0;
    float opening = 0.0f;
    bool has_blade = true;
  };

  void reshape(Wedge& wedge, const Incision& incision);

  const SandGrid& grid_;
  LevelFlood& flood_;
  std::vector<Wedge> wedges_;
};

}  // namespace pokeable::kinetic_sand
