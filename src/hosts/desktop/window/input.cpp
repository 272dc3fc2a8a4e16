#include "hosts/desktop/window/input.h"

#include <limits>
#include <utility>

namespace pokeable::desktop {
namespace {

constexpr std::int64_t mouse = std::numeric_limits<std::int64_t>::min();
constexpr float wheel_notch_px = 100.0f;
constexpr glm::vec2 nowhere{-1.0f};

/// Cmd counts as Ctrl.
constexpr Uint16 control_keys = KMOD_CTRL | KMOD_GUI;

PointerButton button_of(Uint8 button) {
  if (button == SDL_BUTTON_LEFT) return PointerButton::primary;
  if (button == SDL_BUTTON_MIDDLE) return PointerButton::middle;
  return button == SDL_BUTTON_RIGHT ? PointerButton::secondary : PointerButton::none;
}

/// On a keyboard of another alphabet, a shortcut goes by where the key is.
char letter_of(const SDL_Keysym& key) {
  if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_9) {
    return static_cast<char>('1' + key.scancode - SDL_SCANCODE_1);
  }
  if (key.sym > ' ' && key.sym <= '~') return static_cast<char>(key.sym);
  const bool is_letter = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
  return is_letter ? static_cast<char>('a' + key.scancode - SDL_SCANCODE_A) : '\0';
}

}  // namespace

void Input::take(const SDL_Event& event, double time_s) {
  time_s_ = time_s;
  switch (event.type) {
    case SDL_MOUSEBUTTONDOWN:
      return press_mouse(event.button);
    case SDL_MOUSEBUTTONUP:
      return release_mouse(event.button);
    case SDL_MOUSEMOTION:
      return move_mouse(event.motion);
    case SDL_MOUSEWHEEL:
      if (overlay_.covers(mouse_position_)) return overlay_.take(event);
      return turn_wheel(event.wheel);
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
      return touch(event.tfinger);
    case SDL_WINDOWEVENT:
      return change_window(event.window);
    case SDL_KEYDOWN:
      if (overlay_.takes_keys()) return overlay_.take(event);
      return press_key(event.key);
    case SDL_KEYUP:
      return overlay_.take(event);
    case SDL_TEXTINPUT:
      if (overlay_.takes_keys()) return overlay_.take(event);
      return type(event.text.text);
    default:
      return;
  }
}

// SDL also reports the first finger as a mouse, which is how a finger works the interface.
void Input::press_mouse(const SDL_MouseButtonEvent& event) {
  if (presses_.contains(mouse)) return;
  mouse_position_ = display_.to_points(event.x, event.y);
  const PointerButton button = button_of(event.button);
  if (overlay_.covers(mouse_position_)) {
    if (button != PointerButton::primary) return;
    is_working_interface_ = true;
    return overlay_.set_mouse(mouse_position_, true);
  }
  overlay_.give_way_to_picture();
  if (event.which == SDL_TOUCH_MOUSEID || button == PointerButton::none || is_working_interface_) return;
  begin(mouse, {.button = button, .position = mouse_position_});
}

void Input::release_mouse(const SDL_MouseButtonEvent& event) {
  mouse_position_ = display_.to_points(event.x, event.y);
  const PointerButton button = button_of(event.button);
  if (button == PointerButton::primary && std::exchange(is_working_interface_, false)) {
    return overlay_.set_mouse(mouse_position_, false);
  }
  const auto press = presses_.find(mouse);
  if (press == presses_.end() || press->second.button != button) return;
  carry_on(mouse, PointerPhase::up, mouse_position_);
  if (button == PointerButton::primary && event.clicks == 2) toy_.double_click(mouse_position_);
}

void Input::move_mouse(const SDL_MouseMotionEvent& event) {
  mouse_position_ = display_.to_points(event.x, event.y);
  if (presses_.contains(mouse)) return carry_on(mouse, PointerPhase::move, mouse_position_);
  overlay_.set_mouse(mouse_position_, is_working_interface_);
  if (event.which != SDL_TOUCH_MOUSEID) hover(!is_working_interface_ && !overlay_.covers(mouse_position_));
}

void Input::turn_wheel(const SDL_MouseWheelEvent& event) {
  toy_.wheel({mouse_position_, -event.preciseY * wheel_notch_px, (SDL_GetModState() & control_keys) != 0});
}

void Input::touch(const SDL_TouchFingerEvent& event) {
  // A trackpad's fingers are not on the picture.
  if (SDL_GetTouchDeviceType(event.touchId) != SDL_TOUCH_DEVICE_DIRECT) return;
  const glm::vec2 position = glm::vec2(event.x, event.y) * display_.points();
  if (event.type != SDL_FINGERDOWN) {
    carry_on(event.fingerId, event.type == SDL_FINGERUP ? PointerPhase::up : PointerPhase::move, position);
  } else if (!overlay_.covers(position)) {
    begin(event.fingerId, {.id = ++last_finger_id_, .kind = PointerKind::touch, .position = position});
  }
}

void Input::change_window(const SDL_WindowEvent& event) {
  if (event.event == SDL_WINDOWEVENT_LEAVE && !is_working_interface_ && !presses_.contains(mouse)) {
    hover(false);
    overlay_.set_mouse(nowhere, false);
  }
  if (event.event != SDL_WINDOWEVENT_FOCUS_LOST) return;
  // A window that loses the focus in mid-drag may never hear of the release.
  while (!presses_.empty()) {
    carry_on(presses_.begin()->first, PointerPhase::cancel, presses_.begin()->second.position);
  }
  if (std::exchange(is_working_interface_, false)) overlay_.set_mouse(mouse_position_, false);
}

// A key that types something is worked by its text, which follows the keyboard's layout.
void Input::press_key(const SDL_KeyboardEvent& event) {
  is_key_repeating_ = event.repeat != 0;
  const SDL_Keysym& key = event.keysym;
  if (key.sym == SDLK_F11 && !is_key_repeating_) return display_.toggle_full_screen();
  if (key.sym == SDLK_ESCAPE) return work_key("Escape");
  if (key.sym == SDLK_BACKSPACE) return work_key("Backspace");
  const char letter = letter_of(key);
  if ((key.mod & control_keys) == 0 || (key.mod & KMOD_ALT) != 0 || letter == '\0') return;
  work_key(std::string("Ctrl+") + ((key.mod & KMOD_SHIFT) != 0 ? "Shift+" : "") + letter);
}

void Input::type(const std::string& text) {
  // Many keyboards need AltGr or Option to type a bracket.
  const bool is_chord = (SDL_GetModState() & (control_keys | KMOD_ALT)) != 0;
  if (!is_chord || text == "[" || text == "]") work_key(text);
}

void Input::work_key(const std::string& chord) {
  if (!toy_.key(chord, is_key_repeating_) && !is_key_repeating_) overlay_.key(chord);
}

void Input::begin(std::int64_t source, const PointerEvent& event) {
  presses_[source] = event;
  carry_on(source, PointerPhase::down, event.position);
}

void Input::carry_on(std::int64_t source, PointerPhase phase, glm::vec2 position) {
  const auto press = presses_.find(source);
  if (press == presses_.end()) return;
  press->second.phase = phase;
  press->second.position = position;
  send(press->second);
  if (phase == PointerPhase::up || phase == PointerPhase::cancel) presses_.erase(press);
}

void Input::hover(bool is_over_toy) {
  if (!std::exchange(is_hovering_, is_over_toy) && !is_over_toy) return;
  send({.phase = is_over_toy ? PointerPhase::move : PointerPhase::leave,
        .button = PointerButton::none,
        .position = mouse_position_,
        .pressure = 0.0f});
}

void Input::send(PointerEvent event) {
  event.time_s = time_s_;
  toy_.pointer(event);
}

}  // namespace pokeable::desktop
