// Levels connected vessels. It finds each body of resting liquid, and moves a few cells from its highest open
// surfaces to its lowest: more, the further apart they are.
#pragma once

#include <cstdint>
#include <vector>

#include "falling_sand/sim/scene.h"

namespace pokeable::falling_sand {

class Leveller {
 public:
  /// It takes a turn once in this many ticks.
  static constexpr std::uint32_t interval = 4;

  Leveller();

  /// Returns whether it moved anything. If not, it will not until the world changes.
  bool level(Scene& scene);

 private:
  /// A world with more runs than this is too churned up to level.
  static constexpr std::size_t most_runs = 1 << 15;
  static constexpr int none = -1;

  /// Resting cells of one liquid, side by side, and any grains that are sinking between them.
  struct Run {
    int y = 0;
    int first_x = 0;
    int end_x = 0;
    MaterialId material = air;
    /// Another run of its body. The one that names itself stands for the body.
    int parent = 0;
    /// For a body: the first of its surface runs from the top down, and from the bottom up.
    int highest = none;
    int lowest = none;
    /// The next in each of those lists.
    int next_high = none;
    int next_low = none;
  };
  class Surface;

  bool find_runs(const Grid& grid, int row_below);
  void join_rows(std::size_t first_above, std::size_t first_here);
  int body_of(int run);
  void list_surfaces(const Scene& scene, bool from_left);
  bool pour(Scene& scene, const Run& body, bool from_left);

  std::vector<Run> runs_;
  /// The runs that have air over them, from the top down.
  std::vector<int> surfaces_;
};

}  // namespace pokeable::falling_sand
