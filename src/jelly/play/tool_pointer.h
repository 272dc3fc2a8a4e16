// Turns a pointer's strokes into what the tools do.
#pragma once

#include "engine/studio/tool_gestures.h"
#include "jelly/play/jelly_controls.h"
#include "jelly/sim/jelly_world.h"

namespace pokeable::jelly {

class ToolPointer {
 public:
  ToolPointer(JellyWorld& world, Sounds& sounds) : world_(world), sounds_(sounds) {}

  void apply(Tool tool, const studio::ToolEvent& event);
  /// Lets go of whatever the stroke in progress holds.
  void drop_stroke();

  /// `strength` runs from 0 to 1.
  void poke(const Spot& spot, float strength);
  /// In CSS pixels.
  const Trail& trail() const { return trail_; }
  /// Returns whether the trail has changed.
  bool fade_trail(float elapsed_s);

 private:
  /// Where the pointer last led the hand.
  struct Lead {
    glm::vec3 goal{0.0f};
    glm::vec3 velocity{0.0f};
    double time_s = 0.0;
  };

  void use_knife(const studio::ToolEvent& event);
  void grab(Tool tool, const studio::ToolEvent& press);
  void lead_hand(const glm::vec3& goal, double time_s);
  void let_go(Tool tool, bool is_tap);
  glm::vec3 pulled_to(const studio::Ray& ray) const;
  glm::vec3 carried_to(Tool tool, const studio::Ray& ray);
  glm::vec3 at_depth(const studio::Ray& ray, float depth) const;

  JellyWorld& world_;
  Sounds& sounds_;
  /// The ray that the stroke began with.
  studio::Ray first_ray_{};
  std::optional<Spot> grabbed_;
  /// How far along the first ray the hand is.
  float depth_ = 0.0f;
  /// The piece that a carried one is held over, or 0.
  PieceId beneath_ = 0;
  Lead lead_;
  Trail trail_;
  bool is_slicing_ = false;
  bool has_swished_ = false;
};

}  // namespace pokeable::jelly
