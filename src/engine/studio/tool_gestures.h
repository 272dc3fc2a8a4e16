// Shares the pointers out between an orbit camera and a toy's tool.
//
// The tool sees one stroke at a time: a `press`, any number of `drag`s, then one `release` or `cancel`.
// Between strokes it sees a mouse or a pen `hover`, until a `leave`.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "engine/studio/orbit_gestures.h"
#include "engine/toy/tap_watcher.h"

namespace pokeable::studio {

enum class ToolPhase : std::uint8_t { hover, leave, press, drag, release, cancel };

struct ToolEvent {
  ToolPhase phase = ToolPhase::hover;
  glm::vec2 position{0.0f};
  Ray ray{};
  double time_s = 0.0;
  /// The stroke is made by two fingers, and its position is midway between them.
  bool is_pinch = false;
  /// This is the `release` of a tap.
  bool is_tap = false;
  /// So far the stroke has only trembled where it landed, and the tool has seen no `drag`.
  bool is_still = false;
};

class ToolGestures {
 public:
  struct Scene {
    /// A drag that starts on the background orbits.
    std::function<bool(const Ray&)> is_background;
    OrbitGestures::FindFocus find_focus;
    /// Whether the tool wants two fingers that have just landed around this ray. If so, the first finger's
    /// stroke is cancelled and a pinch begins. If not, they orbit and zoom.
    std::function<bool(const Ray&)> takes_pinch;
    /// Whether the tool wants the tremor of a mouse or a pen ignored, as a finger's always is.
    std::function<bool()> ignores_tremor;
    std::function<void(const ToolEvent&)> use_tool;
  };

  ToolGestures(OrbitCamera& camera, Scene scene);

  void pointer(const PointerEvent& event);
  void wheel(const WheelEvent& event) { orbit_.wheel(event); }
  /// Forgets the stroke in progress without a `cancel`, for a toy that has itself put the tool away.
  void drop_stroke() { stroke_.reset(); }

 private:
  struct Finger {
    int id;
    glm::vec2 position;
  };
  struct Stroke {
    Finger first;
    std::optional<Finger> second;
    glm::vec2 start;
    PointerKind kind;
    /// It has gone further than a tremor.
    bool has_set_off = false;

    glm::vec2 position() const;
  };

  void press(const PointerEvent& event);
  bool begins_pinch(const PointerEvent& event) const;
  void follow(const PointerEvent& event, Finger& finger, bool is_tap);
  void hover(const PointerEvent& event);
  void end_hover(const PointerEvent& event);
  void send_stroke(ToolPhase phase, double time_s, bool is_tap = false);

  OrbitCamera& camera_;
  Scene scene_;
  OrbitGestures orbit_;
  TapWatcher taps_;
  std::optional<Stroke> stroke_;
  bool is_hovering_ = false;
};

}  // namespace pokeable::studio
