// A world as the shaders read it: a texel for each cell, with debris and creatures drawn in, and how much of
// the daylight has been taken out on the way down to it.
#pragma once

#include <cstdint>
#include <vector>

#include "falling_sand/sim/materials/materials.h"
#include "falling_sand/sim/state.h"

namespace pokeable::falling_sand {

class CellImage {
 public:
  struct Texel {
    /// `wall` stands for a creature, whose tone is then a colour of shaders/finishes.wgsl.
    MaterialId material;
    std::uint8_t tone;
    std::uint8_t motion;
    /// In steps of 1 degree from -12 to 116, and of 16 from there on.
    std::uint8_t heat;
  };

  void capture(const State& state, const Materials& materials);

  /// The world's, with its rows padded to whole vectors.
  Point size() const { return size_; }
  const std::vector<Texel>& texels() const { return texels_; }
  /// Optical depth, in 64ths.
  const std::vector<std::uint8_t>& shade() const { return shade_; }
  bool has_liquid() const { return has_liquid_; }

 private:
  void pack_cells(const Grid& grid);
  void cast_shade(const Grid& grid, const Materials& materials);
  void join_streams(const Grid& grid);
  void draw_debris(const State& state, const Materials& materials);
  void draw_creatures(const State& state);

  Point size_{0};
  bool has_liquid_ = false;
  std::vector<Texel> texels_;
  std::vector<std::uint8_t> shade_;
  /// Two rows of optical depth, in 1024ths, with a margin on each side.
  std::vector<std::int16_t> depths_;
};

}  // namespace pokeable::falling_sand
