// What a toy says of itself, most of it straight on the picture: its heading, its hint, its readouts, and how
// it works.
#pragma once

#include "engine/toy/toy.h"
#include "hosts/desktop/interface/painter.h"

namespace pokeable::desktop {

/// `is_over_sky` is for a picture that fills the window: the words are closer, and have a shade behind them.
/// Returns where it is.
Box draw_heading(Painter& paint, const Heading& heading, glm::vec2 corner, float title_share,
                 bool is_over_sky);

inline constexpr float footer_height = 72.0f;
/// The hint over the readouts, from the left.
void draw_footer(Painter& paint, std::string_view hint, std::span<const Readout> readouts, Box box);
/// The same on two short lines about the middle, with a shade behind them.
void draw_sky_words(Painter& paint, std::string_view hint, std::span<const Readout> readouts, Box box);

void fill_explainer(Painter& paint, const Explainer& explainer, Box& rest);

}  // namespace pokeable::desktop
