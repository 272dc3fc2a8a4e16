#include "kinetic_sand/play/tool_hand.h"

#include "kinetic_sand/sim/grid/probes.h"

namespace pokeable::kinetic_sand {

TowedTool* ToolHand::towed() {
  if (tool_ == ToolKind::rake) return &world_.tools().rake();
  return tool_ == ToolKind::roller ? &world_.tools().roller() : nullptr;
}

void ToolHand::pick_up(ToolKind tool) {
  world_.tools().finish();
  tool_ = tool;
  is_pressed_ = false;
}

void ToolHand::press(const glm::vec2& point_cm) {
  const glm::vec2 inside_cm = inside_tray(point_cm, cell_cm);
  press(Touch{at_height(inside_cm, surface_height(world_.grid(), column_at(inside_cm)))});
}

void ToolHand::press(const Touch& touch) {
  is_pressed_ = true;
  has_grabbed_ = is_held_ = false;
  pressed_cm_ = touch.point_cm;
  if (tool_ == ToolKind::hand) world_.tools().fingers().touch(touch.point_cm, touch.inward);
  if (tool_ == ToolKind::mold) world_.tools().mold().place(shape_, plan(touch.point_cm));
  if (TowedTool* tool = towed()) tool->lower(plan(touch.point_cm));
}

void ToolHand::hold() {
  if (!is_pressed_) return;
  is_held_ = true;
  world_.tools().fingers().squish();
  world_.tools().mold().press_in();
}

void ToolHand::drag(const glm::vec2& point_cm) {
  if (!is_pressed_) return;
  Toolbox& tools = world_.tools();
  if (tool_ == ToolKind::hand) {
    if (!std::exchange(has_grabbed_, true)) {
      tools.fingers().finish();
      tools.grip().grab(pressed_cm_);
    }
    tools.grip().carry_to(point_cm);
  }
  if (tool_ == ToolKind::mold && !is_held_) tools.mold().place(shape_, point_cm);
  if (TowedTool* tool = towed()) tool->drag_to(point_cm);
}

void ToolHand::hop_to(const glm::vec2& point_cm) {
  if (TowedTool* tool = towed(); tool != nullptr && is_pressed_) tool->lower(point_cm);
}

void ToolHand::release() {
  if (!is_pressed_) return;
  world_.tools().fingers().poke();
  world_.tools().mold().turn_out();
  cancel();
}

void ToolHand::cancel() {
  is_pressed_ = false;
  Toolbox& tools = world_.tools();
  tools.fingers().release();
  tools.grip().release();
  tools.mold().release();
  if (TowedTool* tool = towed()) tool->raise();
}

}  // namespace pokeable::kinetic_sand
