// The pointer gestures that move an orbit camera: a drag orbits, and two fingers orbit and pinch.
#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "engine/studio/orbit_camera.h"
#include "engine/toy/input.h"

namespace pokeable::studio {

class OrbitGestures {
 public:
  /// Gives the point of the scene under a position on the screen, for zooming towards.
  using FindFocus = std::function<glm::vec3(glm::vec2)>;

  OrbitGestures(OrbitCamera& camera, FindFocus find_focus)
      : camera_(camera), find_focus_(std::move(find_focus)) {}

  /// Call this with every event. Returns whether the camera has taken it, in which case a tool must let go.
  /// The camera takes any button but the first, a press `on_background`, and a second finger with the first.
  bool pointer(const PointerEvent& event, bool on_background);
  void wheel(const WheelEvent& event);

 private:
  struct Press {
    int id;
    glm::vec2 position;
  };

  void drag(Press& press, glm::vec2 position);

  OrbitCamera& camera_;
  FindFocus find_focus_;
  std::vector<Press> presses_;
  bool orbiting_ = false;
};

}  // namespace pokeable::studio
