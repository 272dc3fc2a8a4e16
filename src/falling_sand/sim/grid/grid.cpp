#include "falling_sand/sim/grid/grid.h"

#include "engine/core/byte_lanes.h"

namespace pokeable::falling_sand {

Grid::Grid(Point cells)
    : size(cells),
      stride((cells.x + byte_lane_count - 1) / byte_lane_count * byte_lane_count + byte_lane_count),
      origin(stride + byte_lane_count),
      material(origin + (cells.y + 1) * stride + byte_lane_count, wall),
      weight(material.size(), immovable),
      motion(material.size()),
      tone(material.size()),
      heat(material.size()) {
  for (int y = 0; y < size.y; ++y) {
    std::fill_n(&material[index({0, y})], size.x, air);
    std::fill_n(&weight[index({0, y})], size.x, 0);
  }
}

}  // namespace pokeable::falling_sand
