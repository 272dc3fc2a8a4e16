#include "hosts/desktop/interface/panel.h"

#include <algorithm>

namespace pokeable::desktop {
namespace {

constexpr float radius = 20.0f;
constexpr float padding = 16.0f;
constexpr float handle_height = 42.0f;
constexpr float foot_height = 14.0f;
constexpr float chevron_side = 18.0f;

}  // namespace

float Panel::wanted_height() const {
  return handle_height + std::ceil(content_height_) + foot_height;
}

Box Panel::draw(Painter& paint, const Box& room, const std::function<void(Box&)>& fill) {
  Box box = room;
  if (!is_open) box = box.cut_right(paint.width_of(Face::strong, title_) + chevron_side + 2.0f * padding);
  const float height =
      is_open ? std::min(wanted_height(), std::max(room.height(), 2.0f * handle_height)) : folded_height;
  box = hangs_ ? box.cut_top(height) : box.cut_bottom(height);

  paint.region(name_, box, [&, has_body = is_open] {
    paint.card(box, radius, has_body ? 34.0f : 12.0f);
    Box inside = box;
    draw_handle(paint, inside.cut_top(has_body ? handle_height : folded_height));
    if (!has_body) return;
    inside.cut_bottom(foot_height);
    content_height_ = paint.scrolling(inside.inset(2.0f, 0.0f), padding - 2.0f, fill);
  });
  return box;
}

void Panel::draw_handle(Painter& paint, const Box& box) {
  const Touch touch = paint.touch(name_, box);
  Box words = box.inset(padding, 0.0f);
  const Box chevron = words.moved({5.0f, 0.0f}).cut_right(chevron_side);
  // A chevron points the way that its panel's edge will go.
  paint.icon(is_open == hangs_ ? icons::chevron_up : icons::chevron_down, chevron.middle(), chevron_side,
             touch.is_hovered ? paint.colours.ink : paint.colours.faint_ink, 2.0f);
  paint.text(is_open ? Face::heading : Face::strong, title_, words, paint.colours.ink);
  was_opened_ = touch.is_clicked && !is_open;
  if (touch.is_clicked) is_open = !is_open;
}

}  // namespace pokeable::desktop
