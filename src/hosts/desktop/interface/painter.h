// Lays out one frame of the interface: shapes, text, and the places that take the mouse. Text is only ever
// drawn, so nothing in it has a meaning.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "hosts/desktop/interface/box.h"
#include "hosts/desktop/interface/colours.h"
#include "hosts/desktop/interface/imgui_context.h"

struct ImDrawList;

namespace pokeable::desktop {

enum class Align : std::uint8_t { left, middle, right };

struct Touch {
  bool is_hovered = false;
  bool is_held = false;
  bool is_clicked = false;
};

struct TextBoxOutcome {
  bool has_changed = false;
  bool is_entered = false;
  bool is_active = false;
};

/// What a frame leaves behind.
struct Painted {
  /// The parts of the window that the picture does not get the mouse through.
  std::vector<Box> covers;
  /// The widgets in view.
  std::vector<std::pair<std::string, Box>> widgets;
  /// To be done once the frame is over, since any of them may replace the toy's controls.
  std::vector<std::function<void()>> actions;
  bool is_over_widget = false;
};

class Painter {
 public:
  Painter(ImguiContext& context, const Colours& theme) : colours(theme), context_(context) {}

  const Colours colours;
  Painted painted;

  void later(std::function<void()> action) { painted.actions.push_back(std::move(action)); }

  /// A part of the window that takes the mouse, in front of those before it. Outside any, things are painted
  /// straight on the picture.
  void region(const std::string& name, const Box& box, const std::function<void()>& fill);
  /// Within a region. `fill` cuts what it needs from the top of its box. Returns how much that was.
  float scrolling(const Box& box, float padding, const std::function<void(Box&)>& fill);
  Touch touch(const std::string& name, const Box& box);
  bool is_in_view(const Box& box) const;
  glm::vec2 mouse() const;
  TextBoxOutcome text_box(const std::string& name, const Box& box, std::string& text, bool is_for_digits,
                          bool takes_focus = false);
  /// For the widget that was last touched, once the mouse is over it.
  void tooltip(const Box& widget, std::string_view words);

  void fill(const Box& box, const Colour& colour, float radius = 0.0f);
  /// Just inside the box.
  void outline(const Box& box, const Colour& colour, float radius, float thickness);
  void gradient(const Box& box, const Colour& left, const Colour& right);
  void shadow(const Box& box, float radius, float reach);
  /// A panel's colour, over its shadow.
  void card(const Box& box, float radius, float shadow_reach);
  void icon(const Icon& drawing, glm::vec2 middle, float side, const Colour& colour, float stroke = 1.5f);

  float width_of(Face face, std::string_view words) const;
  /// On one line, midway down the box, and cut short if it is too long. Returns its width.
  float text(Face face, std::string_view words, const Box& box, const Colour& colour,
             Align align = Align::left, float size_share = 1.0f);
  float wrapped_height(std::string_view words, float width) const;
  void wrapped(std::string_view words, const Box& box, const Colour& colour);

 private:
  ImDrawList& list() const;
  float size_of(Face face) const;
  glm::vec2 snapped(glm::vec2 point) const;
  /// Starts a path round a box with round corners.
  void trace(const Box& box, float radius);

  ImguiContext& context_;
  bool is_in_region_ = false;
  bool is_in_front_ = false;
};

}  // namespace pokeable::desktop
