// Shares the pointers between the brush and the camera. docs/interface.md lists the gestures.
//
// One pointer at a time has the brush. A mouse or a pen takes it from a finger, which may be the side of a
// hand.
#pragma once

#include <optional>
#include <vector>

#include "engine/toy/input.h"
#include "falling_sand/play/camera.h"
#include "falling_sand/play/editor.h"

namespace pokeable::falling_sand {

class Gestures {
 public:
  Gestures(Editor& editor, Camera& camera) : editor_(editor), camera_(camera) {}

  void pointer(const PointerEvent& event);
  /// A stroke that is under way takes the new radius, and if it is painting, the new material.
  void set_brush(const Brush& brush);

  const Brush& brush() const { return brush_; }
  Cursor cursor() const;

 private:
  struct Press {
    PointerEvent first;
    PointerEvent latest;
  };

  void press(const PointerEvent& event);
  void press_finger(const PointerEvent& event);
  void move(const PointerEvent& event);
  void move_finger(const PointerEvent& event);
  void lift(const PointerEvent& event);

  void begin_painting(const PointerEvent& event);
  void end_painting(const PointerEvent& event);
  /// For a finger that turns out not to have meant it.
  void interrupt_painting(double time_s);
  bool is_painter(const PointerEvent& event) const { return painter_ && painter_->first.id == event.id; }
  Brush brush_of(const PointerEvent& event) const;

  Editor& editor_;
  Camera& camera_;
  Brush brush_;

  std::optional<Press> painter_;
  /// The latest event of each: a middle button, the fingers that are down, and a mouse or pen over the
  /// picture.
  std::optional<PointerEvent> panner_;
  std::vector<PointerEvent> fingers_;
  std::optional<PointerEvent> hover_;
};

}  // namespace pokeable::falling_sand
