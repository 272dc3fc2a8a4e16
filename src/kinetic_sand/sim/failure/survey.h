// Looks over the resting sand after it has changed, a little on each tick, for anything that cannot stand:
// sand with no bond to the floor, thin overhangs, and walls or pillars that are too slender for their height.
#pragma once

#include "kinetic_sand/sim/cutting/level_flood.h"
#include "kinetic_sand/sim/failure/overhangs.h"
#include "kinetic_sand/sim/failure/slabs.h"

namespace pokeable::kinetic_sand {

class Survey {
 public:
  Survey(const SandGrid& grid, LevelFlood& flood, Slabs& slabs) : grid_(grid), flood_(flood), slabs_(slabs) {}

  /// Takes the grid as it now is for sound.
  void clear();
  /// While a tool is shaping the sand, slender parts are left standing: the offcuts judge what a blade is
  /// passing through, and a mold holds up its own walls.
  void step(bool is_being_shaped);

  [[nodiscard]] bool is_up_to_date() const {
    return next_check_ == 0 && surveyed_revision_ == grid_.revision();
  }

 private:
  void drop_unsupported();
  void break_overhangs();
  void topple_slender(int row);
  [[nodiscard]] float core_thickness_cm(std::span<const ColumnId> columns, int row);

  const SandGrid& grid_;
  LevelFlood& flood_;
  Slabs& slabs_;
  SupportSearch support_;
  OverhangSearch overhangs_;
  RegionMap region_;
  std::uint32_t surveyed_revision_ = 0;
  std::uint32_t surveyed_reshaping_revision_ = 0;
  int rested_ticks_ = 0;
  int next_check_ = 0;
  bool skipped_slender_ = false;
};

}  // namespace pokeable::kinetic_sand
