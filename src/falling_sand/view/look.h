// What the view is told besides the world.
#pragma once

#include <cstdint>
#include <glm/vec2.hpp>

namespace pokeable::falling_sand {

enum class Style : std::uint8_t { blocky, fuzzy, blobby };

/// Where the world is in the window.
struct Framing {
  /// Its top left corner, and the side of a cell, in CSS pixels.
  glm::vec2 origin{0.0f};
  float cell_px = 1.0f;

  bool operator==(const Framing&) const = default;
};

/// The outline that shows what a tool will do, in cells. A brush is a line of no length.
struct Cursor {
  enum class Shape : std::uint8_t { none, line, box, cross };

  Shape shape = Shape::none;
  glm::vec2 from{0.0f};
  glm::vec2 to{0.0f};
  float radius = 0.0f;

  bool operator==(const Cursor&) const = default;
};

struct Look {
  Framing framing;
  Cursor cursor;
  Style style = Style::blocky;
  bool has_grain = true;
  bool shows_heat = false;
  /// Leaves out the shake and the flash of a blast.
  bool is_gentle = false;

  bool operator==(const Look&) const = default;
};

}  // namespace pokeable::falling_sand
