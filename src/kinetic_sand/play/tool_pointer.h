// Lays a pointer's rays onto the sand for a ToolHand, and tells a tap from a hold and from a drag.
#pragma once

#include <optional>

#include "engine/studio/tool_gestures.h"
#include "kinetic_sand/play/tool_hand.h"

namespace pokeable::kinetic_sand {

class ToolPointer {
 public:
  ToolPointer(const SandWorld& world, ToolHand& hand) : world_(world), hand_(hand) {}

  /// An event of a stroke.
  void apply(const studio::ToolEvent& event);
  void hover(const std::optional<studio::Ray>& ray) { hover_ = ray; }
  /// Forgets the stroke in progress.
  void drop_stroke() { hold_due_s_.reset(); }

  /// When the present press becomes a hold, on the events' clock. Call `hold` then.
  [[nodiscard]] std::optional<double> hold_due_s() const { return hold_due_s_; }
  void hold();
  /// Counts time that the events' clock does not, as when a script steps the world.
  void pass_time(double seconds);

  /// Where a tap would put the mold.
  [[nodiscard]] std::optional<MoldPose> ghost() const;

 private:
  void press(const studio::ToolEvent& event);
  void drag(const studio::ToolEvent& event);
  void tow(const studio::Ray& ray);
  [[nodiscard]] Touch touch_at(const studio::Ray& ray) const;

  const SandWorld& world_;
  ToolHand& hand_;
  std::optional<studio::Ray> hover_;
  std::optional<double> hold_due_s_;
  double still_since_s_ = 0.0;
  /// Where the pointer last came to rest, and how far from there it must go to be dragging.
  glm::vec2 anchor_px_{0.0f};
  float slack_px_ = 0.0f;
  /// The level on which the stroke's rays are laid.
  float stroke_height_cm_ = 0.0f;
};

}  // namespace pokeable::kinetic_sand
