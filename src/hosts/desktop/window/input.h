// Shares SDL's pointers, wheel and keys between the interface and the toy. A press belongs to whichever it
// began on, until it ends.
#pragma once

#include <SDL.h>

#include <map>
#include <string>

#include "hosts/desktop/interface/overlay.h"
#include "hosts/desktop/window/display.h"

namespace pokeable::desktop {

class Input {
 public:
  Input(Toy& toy, Overlay& overlay, Display& display) : toy_(toy), overlay_(overlay), display_(display) {}

  /// `time_s` is on the toy's timeline, and never decreases.
  void take(const SDL_Event& event, double time_s);
  bool is_pressed() const { return !presses_.empty(); }

 private:
  void press_mouse(const SDL_MouseButtonEvent& event);
  void release_mouse(const SDL_MouseButtonEvent& event);
  void move_mouse(const SDL_MouseMotionEvent& event);
  void turn_wheel(const SDL_MouseWheelEvent& event);
  void touch(const SDL_TouchFingerEvent& event);
  void change_window(const SDL_WindowEvent& event);
  void press_key(const SDL_KeyboardEvent& event);
  void type(const std::string& text);
  void work_key(const std::string& chord);

  void begin(std::int64_t source, const PointerEvent& event);
  /// Does nothing if that mouse or finger has no press on the toy.
  void carry_on(std::int64_t source, PointerPhase phase, glm::vec2 position);
  void hover(bool is_over_toy);
  void send(PointerEvent event);

  Toy& toy_;
  Overlay& overlay_;
  Display& display_;
  double time_s_ = 0.0;
  /// The latest event of each press on the toy, by its finger, or `mouse`.
  std::map<std::int64_t, PointerEvent> presses_;
  int last_finger_id_ = 0;
  glm::vec2 mouse_position_{-1.0f};
  bool is_hovering_ = false;
  bool is_working_interface_ = false;
  bool is_key_repeating_ = false;
};

}  // namespace pokeable::desktop
