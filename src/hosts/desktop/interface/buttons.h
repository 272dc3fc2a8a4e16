// The shapes that things to press have. Each paints itself, and returns whether it has been clicked.
#pragma once

#include "hosts/desktop/interface/painter.h"

namespace pokeable::desktop {

/// What stands on a button, in a row about its middle. Any part may be missing.
struct Caption {
  std::string_view label;
  Icon icon;
  std::string key;
  Face face = Face::strong;
  float icon_stroke = 1.6f;
  bool icon_trails = false;

  float width(const Painter& paint) const;
  void draw(Painter& paint, const Box& box, const Colour& ink) const;
};

/// As it is printed: "N", "Space" or "Ctrl+Z".
std::string key_name(std::string key);
std::string in_capitals(std::string words);

/// The background of something that may be the picked one of several. Returns the colour for what is on it.
Colour paint_pickable(Painter& paint, const Box& box, float radius, const Touch& touch, bool is_picked);

bool chip(Painter& paint, const std::string& name, const Box& box, const Caption& caption,
          bool is_enabled = true);
/// The one button that stands out.
bool solid_button(Painter& paint, const std::string& name, const Box& box, const Caption& caption);
bool swatch(Painter& paint, const std::string& name, const Box& box, const Colour& colour, bool is_picked);

}  // namespace pokeable::desktop
