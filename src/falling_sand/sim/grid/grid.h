// The cells, as a plane for each of their bytes, and the heat, which stays where it is when they move.
//
// A border of wall surrounds them, and pads every row to whole vectors. So a rule may read one row, or one
// vector, beyond any cell.
#pragma once

#include <array>
#include <cstdint>
#include <tuple>
#include <utility>
#include <vector>

#include "falling_sand/sim/grid/cell.h"

namespace pokeable::falling_sand {

/// A cell's place in the planes.
using Index = int;

/// Quarters of a degree above the air's temperature.
using Heat = std::int16_t;
inline constexpr int air_celsius = 20;
constexpr Heat heat_of(int celsius) {
  return static_cast<Heat>(4 * (celsius - air_celsius));
}
/// The sums of conduction fit in 16 bits up to here.
inline constexpr Heat most_heat = heat_of(1700);

struct Grid {
  using CellBytes = std::tuple<MaterialId&, std::uint8_t&, std::uint8_t&, std::uint8_t&>;

  /// All air.
  explicit Grid(Point cells);

  Index index(Point place) const { return origin + place.y * stride + place.x; }
  Point place(Index at) const { return {(at - origin) % stride, (at - origin) / stride}; }
  bool holds(Point place) const {
    return place.x >= 0 && place.y >= 0 && place.x < size.x && place.y < size.y;
  }

  Cell cell(Index at) const { return {material[at], weight[at], motion[at], tone[at]}; }
  /// Any place outside the world reads as wall.
  Cell operator[](Point place) const { return holds(place) ? cell(index(place)) : Cell{wall, immovable}; }
  // `set` and `swap` find every address before they write. Otherwise the compiler would reload the planes'
  // pointers after each byte, which could alias them.
  void set(Index at, const Cell& value) {
    bytes_at(at) = std::tuple(value.material, value.weight, value.motion, value.tone);
  }
  void swap(Index first, Index second) {
    CellBytes others = bytes_at(second);
    bytes_at(first).swap(others);
  }
  CellBytes bytes_at(Index at) { return {material[at], weight[at], motion[at], tone[at]}; }

  Point size;
  int stride;
  Index origin;
  std::vector<MaterialId> material;
  std::vector<std::uint8_t> weight;
  std::vector<std::uint8_t> motion;
  std::vector<std::uint8_t> tone;
  std::vector<Heat> heat;
};

}  // namespace pokeable::falling_sand
