// Where the world is in the window. Positions are CSS pixels.
//
// At a zoom of 1 the whole world shows, as large as the clearing allows, in the middle of it and standing on
// its floor. Closer in, the world covers the clearing as far as it can, so it can never be panned out of
// sight.
#pragma once

#include <glm/vec2.hpp>

#include "engine/toy/input.h"
#include "falling_sand/sim/grid/cell.h"
#include "falling_sand/view/look.h"

namespace pokeable::falling_sand {

class Camera {
 public:
  /// The closest zoom.
  static constexpr float largest_cell_px = 48.0f;

  // These two keep the zoom, and the place that is in the middle.
  void set_window(glm::vec2 css_size) { window_ = css_size; }
  void set_insets(const Insets& insets) { insets_ = insets; }
  /// A new size shows whole.
  void set_world_size(Point cells);

  void show_whole();
  /// Just close enough to fill the clearing, at the middle of the world's floor.
  void fill_clearing();
  /// The place that is under `anchor` stays there.
  void zoom_by(float factor, glm::vec2 anchor);
  void pan_by(glm::vec2 travel);
  /// Both at once, as two fingers do: the place that was under `from` ends under `to`.
  void pinch(glm::vec2 from, glm::vec2 to, float factor);

  Framing framing() const;
  /// It may be outside the world.
  Point cell_at(glm::vec2 position) const;
  glm::vec2 position_of(glm::vec2 place) const;
  float zoom() const { return zoom_; }

  /// What the interface leaves of the window.
  glm::vec2 clearing_size() const;
  glm::vec2 clearing_middle() const { return clearing_corner() + clearing_size() / 2.0f; }

 private:
  glm::vec2 clearing_corner() const { return {insets_.left, insets_.top}; }
  glm::vec2 place_at(glm::vec2 position) const;
  float whole_cell_px() const;

  glm::vec2 window_{1.0f};
  Insets insets_;
  glm::vec2 world_size_{1.0f};
  float zoom_ = 1.0f;
  /// The place, in cells, that would be in the middle of the clearing if the world had no edges.
  glm::vec2 focus_{0.0f};
};

}  // namespace pokeable::falling_sand
