// What a press on the world will do: with which tool, in which shape, and how widely.
#pragma once

#include <cstdint>

#include "falling_sand/sim/state.h"

namespace pokeable::falling_sand {

enum class Action : std::uint8_t { paint, blow, meteor, tsunami, gamma_ray, creature };

/// The default is the eraser, which paints air.
struct Tool {
  Action action = Action::paint;
  MaterialId material = air;
  Species species = Species::ant;
};

/// In the order of the options of the choice named "shape".
enum class Shape : std::uint8_t { freehand, line, box, flood };

struct Brush {
  Tool tool;
  /// Only painting has a shape.
  Shape shape = Shape::freehand;
  int radius = 0;

  bool paints(Shape wanted) const { return tool.action == Action::paint && shape == wanted; }
  /// Whether a press does one thing at one place, and a drag adds nothing to that.
  bool acts_once() const {
    return tool.action == Action::paint ? shape == Shape::flood : tool.action != Action::blow;
  }
};

}  // namespace pokeable::falling_sand
