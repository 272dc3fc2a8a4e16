// Finds the connected regions of a field. Samples connect across faces only.
#pragma once

#include <vector>

#include "jelly/sim/shape/shape.h"

namespace pokeable::jelly {

enum class Side : bool { inside, outside };

struct Region {
  /// Samples in a row along x.
  struct Run {
    glm::ivec3 first;
    int length;
  };
  std::vector<Run> runs;
  Side side;
  Box samples;
  int sample_count = 0;
};

/// In the order of their first samples.
std::vector<Region> find_regions(const Grid<float>& distances, Side side);

/// There must be at least one.
const Region& largest_of(const std::vector<Region>& regions);

/// Puts a region on the other side of the surface, as far as `distances` reaches.
void flip_region(const Region& region, Grid<float>& distances);

/// A shape that holds only `kept`, which is one of the `regions` inside `shape`.
Shape extract(const Shape& shape, const std::vector<Region>& regions, const Region& kept);

}  // namespace pokeable::jelly
