#include "hosts/desktop/interface/overlay.h"

#include <algorithm>

namespace pokeable::desktop {
namespace {

constexpr double readouts_interval_s = 0.25;
constexpr int settling_layouts = 3;

double clock_s() {
  return static_cast<double>(SDL_GetTicks64()) / 1000.0;
}

}  // namespace

Overlay::Overlay(const Surroundings& surroundings) : at_(surroundings), context_(at_.display) {
  if (at_.desk != nullptr) {
    layout_ = std::make_unique<DockedLayout>(at_.toy, FilesPanel(*at_.desk, chooser_, at_.viewport));
  } else {
    layout_ = std::make_unique<FloatingLayout>(at_.toy);
  }
}

bool Overlay::covers(glm::vec2 point) const {
  return std::ranges::any_of(painted_.covers, [&](const Box& box) { return box.holds(point); });
}

void Overlay::set_mouse(glm::vec2 position, bool is_down) {
  if (is_down == is_mouse_down_) {
    mouse_ = position;
    return;
  }
  // ImGui must see the mouse arrive before it sees the button change.
  if (std::exchange(mouse_, position) != position || !is_down) lay_out();
  is_mouse_down_ = is_down;
  if (is_down) status_.note_press(position);
  settle();
}

void Overlay::give_way_to_picture() {
  status_.close_menu();
  context_->drop_focus();
}

bool Overlay::takes_keys() const {
  return chooser_.is_open() || context_->has_text_focus();
}

void Overlay::take(const SDL_Event& event) {
  if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE) chooser_.cancel();
  context_->take(event);
  lay_out();
}

void Overlay::key(const std::string& chord) {
  wants_to_quit_ = wants_to_quit_ || chord == "Ctrl+q" || chord == "Ctrl+w";
  if (chord == "Escape") toaster_.clear_warnings();
  status_.key(chord);
  layout_->key(chord);
  settle();
}

bool Overlay::update() {
  if (!is_bare() && clock_s() >= readouts_due_s_) {
    readouts_due_s_ = clock_s() + readouts_interval_s;
    readouts_ = at_.toy.readouts();
  }
  lay_out();
  const SDL_SystemCursor over_interface =
      painted_.is_over_widget ? SDL_SYSTEM_CURSOR_HAND : SDL_SYSTEM_CURSOR_ARROW;
  const SDL_SystemCursor cursor =
      covers(mouse_) || is_mouse_down_ ? over_interface : SDL_SYSTEM_CURSOR_CROSSHAIR;
  at_.display.set_cursor(is_bare() ? std::nullopt : std::optional(cursor));
  return std::exchange(reported_digest_, digest_) != digest_;
}

void Overlay::settle() {
  for (int layout = 0; layout < settling_layouts; ++layout) {
    lay_out();
  }
}

void Overlay::follow_toy() {
  if (at_.desk != nullptr && std::exchange(seen_attempts_, at_.desk->attempts()) != at_.desk->attempts()) {
    toaster_.clear_warnings();
  }
  toaster_.take_from(at_.toy.toasts());
}

void Overlay::lay_out() {
  if (context_->scale() != at_.display.scale()) context_.emplace(at_.display);
  follow_toy();
  context_->begin(mouse_, is_mouse_down_);
  Painter paint(*context_, colours_for(at_.toy.theme()));
  if (!is_bare()) paint_all(paint);
  digest_ = context_->end();
  painted_ = std::move(paint.painted);
  for (const auto& action : std::exchange(painted_.actions, {})) {
    action();
  }
}

void Overlay::paint_all(Painter& paint) {
  const Box window{{0.0f, 0.0f}, at_.display.points()};
  Widgets widgets(paint, at_.toy);
  const Rooms rooms = layout_->draw({widgets, status_, readouts_, window});
  toaster_.draw(paint, rooms.toasts, clock_s());
  status_.draw_menu(paint);
  chooser_.draw(paint, window);

  const glm::vec2 far_side = window.high - rooms.clearing.high;
  const Insets insets{rooms.clearing.low.x, rooms.clearing.low.y, far_side.x, far_side.y};
  if (std::exchange(insets_, insets) != insets) paint.later([this, insets] { at_.toy.set_insets(insets); });
}

Value Overlay::describe() const {
  Value widgets = Value::object();
  for (const auto& [name, box] : painted_.widgets) {
    widgets.set(name, Value::array({box.low.x, box.low.y, box.high.x, box.high.y}));
  }
  glm::ivec2 corner{0};
  SDL_GetWindowPosition(at_.display.window(), &corner.x, &corner.y);
  return Value::object({{"x", corner.x},
                        {"y", corner.y},
                        {"width", at_.display.points().x},
                        {"height", at_.display.points().y},
                        {"scale", at_.display.scale()},
                        {"warnings", Value::array({toaster_.warnings().begin(), toaster_.warnings().end()})},
                        {"widgets", widgets}});
}

}  // namespace pokeable::desktop
