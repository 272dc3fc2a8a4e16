// What a cell holds. Everything here travels with it when it moves. Air is all zeros.
#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>

namespace pokeable::falling_sand {

/// A place in cells, from the top left.
using Point = glm::ivec2;
using MaterialId = std::uint8_t;

/// No world has more cells than this either way.
inline constexpr int longest_side = 4096;
/// A place may be this far from the corner, as the end of a stroke can be. A longer stroke would take as long
/// to draw.
inline constexpr int furthest_cell = 4 * longest_side;
/// Of a brush, in cells. With a radius of 0, it is one cell wide.
inline constexpr int largest_radius = 64;

inline constexpr MaterialId air = 0;
/// The material beyond the world's edges.
inline constexpr MaterialId wall = 255;
/// A cell may only enter one that is lighter, so nothing displaces one of this weight.
inline constexpr std::uint8_t immovable = 255;

/// How the step moves a cell. The values are the top two bits of its motion byte.
enum class Phase : std::uint8_t { still = 0x00, gas = 0x40, powder = 0x80, liquid = 0xc0 };

/// The fields of the motion byte.
namespace motion {

/// Half cells a tick, along gravity. 0 is at rest.
inline constexpr std::uint8_t speed = 0x0f;
/// A flowing liquid's heading.
inline constexpr std::uint8_t rightwards = 0x10;
/// A liquid is flowing, a grain is of a kind that rolls, a gas is free to drift, and a still cell
/// is part of a tree that grew.
inline constexpr std::uint8_t lively = 0x20;
inline constexpr std::uint8_t phase = 0xc0;
/// Set in both phases that fall.
inline constexpr std::uint8_t falls = 0x80;

constexpr std::uint8_t of(Phase kind) {
  return static_cast<std::uint8_t>(kind);
}

}  // namespace motion

/// Above, right, below and left.
inline constexpr std::array<Point, 4> sides{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
/// The sides and the corners, clockwise from the right.
inline constexpr std::array<Point, 8> compass{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

struct Cell {
  MaterialId material = air;
  /// Its material's density, or `immovable`. Only air weighs 0.
  std::uint8_t weight = 0;
  std::uint8_t motion = 0;
  /// A grain's own shade. In what burns, fades or grows, it is the life that is left.
  std::uint8_t tone = 0;

  Phase phase() const { return static_cast<Phase>(motion & motion::phase); }
  int speed() const { return motion & motion::speed; }
  bool is_lively() const { return (motion & motion::lively) != 0; }
  bool falls() const { return (motion & motion::falls) != 0; }
  /// Air or a gas.
  bool is_open() const { return material == air || phase() == Phase::gas; }

  bool operator==(const Cell&) const = default;
};

}  // namespace pokeable::falling_sand
