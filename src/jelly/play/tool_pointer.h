// Turns a pointer's strokes into what the tools do.
#pragma once

#include "engine/studio/tool_gestures.h"
#include "jelly/play/jelly_controls.h"
#include "jelly/sim/jelly_world.h"

namespace pokeable::jelly {

class ToolPointer {
 public:
  explicit ToolPointer(JellyWorld& world) : world_(world) {}

  void apply(Tool tool, const studio::ToolEvent& event);
  /// Lets go of whatever the stroke in progress holds.
  void drop_stroke();

 private:
  void begin(Tool tool, const studio::Ray& ray);
  glm::vec3 pulled_to(const studio::Ray& ray) const;

  JellyWorld& world_;
  /// Where the stroke began on the jelly, and the ray that found it.
  std::optional<Spot> grabbed_;
  glm::vec3 first_direction_{0.0f};
};

}  // namespace pokeable::jelly
