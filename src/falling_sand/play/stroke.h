// One press of a brush on the world, from its start to its release. Places are cells, and may be outside the
// world.
#pragma once

#include "falling_sand/play/brush.h"
#include "falling_sand/sim/world.h"
#include "falling_sand/view/look.h"

namespace pokeable::falling_sand {

/// The outline of what `brush` does when it is dragged between two cells. They are the same for one that
/// hovers.
Cursor cursor_of(const Brush& brush, Point start, Point place);

class Stroke {
 public:
  /// A freehand brush, and one that acts once, act at once.
  Stroke(World& world, const Brush& brush, Point start);

  /// The change lasts for the rest of the stroke.
  void set_radius(int radius) { brush_.radius = radius; }
  void set_material(MaterialId material) { brush_.tool.material = material; }

  void move_to(Point place);
  /// Call this before each tick. A freehand brush pours, the wind blows as far as it has been swept, and
  /// meteors keep coming.
  void hold();
  /// Draws a line or a box. A stroke that is dropped without this leaves none.
  void release();

  const Brush& brush() const { return brush_; }
  Cursor cursor() const { return cursor_of(brush_, start_, place_); }

 private:
  void paint(Point from, Point to);
  void act_once();
  void blow();

  World& world_;
  Brush brush_;
  Point start_;
  Point place_;
  /// Where the last gust ended.
  Point blown_to_;
  int held_ticks_ = 0;
};

}  // namespace pokeable::falling_sand
