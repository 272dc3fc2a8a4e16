#include "hosts/desktop/interface/buttons.h"

#include <algorithm>
#include <cctype>

namespace pokeable::desktop {
namespace {

constexpr float icon_side = 18.0f;
constexpr float gap = 5.0f;
constexpr float chip_radius = 11.0f;
constexpr float disabled_share = 0.4f;

bool has_drawing(const Icon& icon) {
  return !icon.outline.empty() || !icon.tint.empty();
}

}  // namespace

float Caption::width(const Painter& paint) const {
  float total = 0.0f;
  for (const float part :
       {has_drawing(icon) ? icon_side : 0.0f, paint.width_of(face, label), paint.width_of(Face::key, key)}) {
    if (part > 0.0f) total += part + gap;
  }
  return std::max(total - gap, 0.0f);
}

void Caption::draw(Painter& paint, const Box& box, const Colour& ink) const {
  Box row = Box::around(box.middle(), {std::min(width(paint), box.width()), box.height()});
  if (has_drawing(icon)) {
    const Box place = icon_trails ? row.cut_right(icon_side, gap) : row.cut_left(icon_side, gap);
    paint.icon(icon, place.middle(), icon_side, ink, icon_stroke);
  }
  if (!key.empty()) {
    const Box cap = row.cut_right(paint.width_of(Face::key, key), gap);
    paint.text(Face::key, key, cap, faded(paint.colours.faint_ink, ink.a));
  }
  if (!label.empty()) paint.text(face, label, row, ink);
}

std::string key_name(std::string key) {
  if (key == " ") return "Space";
  const bool ends_in_letter = key.size() == 1 || (key.size() > 1 && key[key.size() - 2] == '+');
  return ends_in_letter ? key.substr(0, key.size() - 1) + in_capitals({key.back()}) : key;
}

std::string in_capitals(std::string words) {
  std::ranges::transform(words, words.begin(),
                         [](unsigned char letter) { return static_cast<char>(std::toupper(letter)); });
  return words;
}

Colour paint_pickable(Painter& paint, const Box& box, float radius, const Touch& touch, bool is_picked) {
  const Colours& colours = paint.colours;
  const Colour resting = touch.is_hovered ? colours.well_hover : colours.well;
  paint.fill(box, is_picked || touch.is_held ? colours.accent_tint : resting, radius);
  if (is_picked) paint.outline(box, colours.accent, radius, box.height() > 40.0f ? 2.0f : 1.5f);
  return is_picked ? colours.accent_ink : colours.ink;
}

bool chip(Painter& paint, const std::string& name, const Box& box, const Caption& caption, bool is_enabled) {
  if (!is_enabled) {
    paint.fill(box, faded(paint.colours.well, disabled_share), chip_radius);
    caption.draw(paint, box, faded(paint.colours.ink, disabled_share));
    return false;
  }
  const Touch touch = paint.touch(name, box);
  caption.draw(paint, box, paint_pickable(paint, box, chip_radius, touch, false));
  return touch.is_clicked;
}

bool solid_button(Painter& paint, const std::string& name, const Box& box, const Caption& caption) {
  const Touch touch = paint.touch(name, box);
  paint.fill(box, touch.is_hovered ? paint.colours.solid_hover : paint.colours.solid, box.height());
  caption.draw(paint, box, paint.colours.solid_ink);
  return touch.is_clicked;
}

bool swatch(Painter& paint, const std::string& name, const Box& box, const Colour& colour, bool is_picked) {
  const Touch touch = paint.touch(name, box);
  const float side = box.height();
  const Box ring = Box::around(box.middle(), {side, side});
  if (is_picked || touch.is_hovered) {
    paint.outline(ring, is_picked ? paint.colours.accent : paint.colours.groove, side, 2.0f);
  }
  paint.fill(ring.inset(3.5f), colour, side);
  paint.fill(Box::around(ring.low + side * glm::vec2(0.38f, 0.34f), glm::vec2(0.16f * side)),
             faded(white, 0.6f), side);
  return touch.is_clicked;
}

}  // namespace pokeable::desktop
