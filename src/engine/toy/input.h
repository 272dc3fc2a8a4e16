// What a host tells a toy about its window and its user. Positions are CSS pixels from the top left.
#pragma once

#include <cstdint>
#include <glm/vec2.hpp>

namespace pokeable {

struct Viewport {
  glm::vec2 css_size{1.0f};
  float pixel_ratio = 1.0f;
  glm::ivec2 pixel_size{1};  // Of the screen that Device::present fills.
};

// Caps the pixel ratio at 2, and lower if a render target would pass 4096 pixels on a side.
Viewport make_viewport(glm::vec2 css_size, float device_pixel_ratio);

// How much of each side of the window the interface takes up.
struct Insets {
  float left = 0.0f;
  float top = 0.0f;
  float right = 0.0f;
  float bottom = 0.0f;

  bool operator==(const Insets&) const = default;
};

// `leave` is a hovering pointer going out of the window, or onto the interface.
enum class PointerPhase : std::uint8_t { down, move, up, cancel, leave };
enum class PointerButton : std::uint8_t { none, primary, middle, secondary };
enum class PointerKind : std::uint8_t { mouse, pen, touch };

struct PointerEvent {
  PointerPhase phase = PointerPhase::move;
  int id = 0;
  // The button that began this press, from its `down` to its `up`. A hovering pointer has none.
  PointerButton button = PointerButton::primary;
  PointerKind kind = PointerKind::mouse;
  glm::vec2 position{0.0f};
  // On the timeline that sums every Toy::advance, so usually a little past its end. It never decreases.
  double time_s = 0.0;
  float pressure = 0.5f;  // From 0 to 1. What cannot sense it gives a half while it is pressed.
};

struct WheelEvent {
  glm::vec2 position{0.0f};
  float delta_px = 0.0f;  // Positive zooms out. One notch is about 100; a trackpad pinch arrives here too.
  bool is_pinch = false;  // That pinch, or the wheel with Ctrl held.
};

}  // namespace pokeable
