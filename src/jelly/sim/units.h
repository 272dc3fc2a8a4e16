// The jelly's scales and limits. Lengths are in edges of the medium cube, times in seconds, and the density
// is 1.
//
// A point has three positions. The world's is where it is now. Its rest position is where it lies in its
// piece when nothing bends that piece. Its material position is where it was in the moulded cube, and never
// changes.
#pragma once

#include <cstdint>

namespace pokeable::jelly {

inline constexpr float cell_size = 0.1f;
inline constexpr float cell_volume = cell_size * cell_size * cell_size;
inline constexpr int samples_per_cell = 4;
inline constexpr float sample_size = cell_size / samples_per_cell;

inline constexpr int ticks_per_second = 120;
inline constexpr float tick_s = 1.0f / ticks_per_second;
/// Long jobs are spread out on the assumption of 60 frames a second.
inline constexpr int ticks_per_frame = ticks_per_second / 60;
/// A crowd takes fewer.
inline constexpr int substeps_per_tick = 8;
inline constexpr float substep_s = tick_s / substeps_per_tick;

inline constexpr int most_pieces = 48;
/// Anything smaller is a crumb, and stays with its neighbour.
inline constexpr float least_piece_volume = cell_volume;

enum class CubeSize : std::uint8_t { small, medium, large };

constexpr int cells_along_edge(CubeSize size) {
  return 8 + 2 * static_cast<int>(size);
}
constexpr float edge_of(CubeSize size) {
  return static_cast<float>(cells_along_edge(size)) * cell_size;
}

}  // namespace pokeable::jelly
