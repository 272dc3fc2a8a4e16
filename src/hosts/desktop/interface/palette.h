// The docked card's tools, on a shelf for each section.
#pragma once

#include "hosts/desktop/interface/widgets.h"

namespace pokeable::desktop {

/// One tool, as a patch of its colour or its icon, and its name.
float tool_chip_width(const Painter& paint, const Control& tool, bool shows_key);
void tool_chip(Widgets& widgets, const Control& tool, const Box& box, bool shows_key);

/// A narrower box gives up the printed keys, then takes a third row, and then wraps the shelves.
void fill_palette(Widgets& widgets, Box& rest);

}  // namespace pokeable::desktop
