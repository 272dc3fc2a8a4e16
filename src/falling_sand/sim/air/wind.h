// The wind: a breeze that swings to and fro over the whole world, and gusts on a coarse grid, which travel,
// spread and die away. Speeds are in 256ths of a cell a tick.
#pragma once

#include <cstdint>
#include <vector>

#include "falling_sand/sim/grid/cell.h"

namespace pokeable::falling_sand {

/// The breeze at a tick, rightwards. `strength` runs from 0, which is calm, to 1.
int breeze_at(std::uint32_t tick, float strength);

/// A smooth wave between -256 and 256, which rises from 0 at time 0.
constexpr int wave(std::uint32_t time, int period) {
  // Two parabolas, the second upside down.
  const int along = static_cast<int>(time % static_cast<std::uint32_t>(period)) * 512 / period;
  const int within = along % 256;
  const int height = within * (256 - within) / 64;
  return along < 256 ? height : -height;
}

class Wind {
 public:
  static constexpr int patch_size = 8;
  static constexpr int strongest_gust = 1536;

  explicit Wind(Point cells);

  /// The place must be within the world.
  glm::ivec2 gust(Point cell) const { return is_calm_ ? glm::ivec2(0) : gusts_[index(cell / patch_size)]; }
  bool is_calm() const { return is_calm_; }
  const std::vector<glm::ivec2>& gusts() const { return gusts_; }

  /// How many patches there are each way.
  Point patches() const { return patches_; }
  glm::ivec2 gust_in(Point patch) const { return gusts_[index(patch)]; }
  /// For restoring a saved wind.
  void set_gust_in(Point patch, glm::ivec2 gust);

  /// Brings the air within `radius` of a place towards `velocity`, and speeds it outwards by `outwards`.
  void blow(Point centre, int radius, glm::ivec2 velocity, int outwards = 0);
  void step();

 private:
  int index(Point patch) const { return (patch.y + 1) * (patches_.x + 2) + patch.x + 1; }

  Point patches_;
  /// With a border of still air.
  std::vector<glm::ivec2> gusts_;
  std::vector<glm::ivec2> next_;
  bool is_calm_ = true;
};

}  // namespace pokeable::falling_sand
