// Returns sand that has no shape of its own to the grid.
#pragma once

#include <cstdint>
#include <vector>

#include "kinetic_sand/sim/grid/sand_grid.h"

namespace pokeable::kinetic_sand {

class Packer {
 public:
  /// Lays all of `mass` on the surfaces in `box`, deepest crevice first, so that it never builds a spike.
  /// Where the box has no room the sand spreads beyond it.
  void pack(SandGrid& grid, CellBox box, Mass mass, std::uint32_t tick);

  void pack_near(SandGrid& grid, const glm::vec3& point_cm, const Mass& mass, std::uint32_t tick);

 private:
  void find_openings(const SandGrid& grid, const CellBox& box);

  /// Each holds how sheltered a cell is in its upper half and the cell in its lower half.
  std::vector<std::uint64_t> openings_;
};

}  // namespace pokeable::kinetic_sand
