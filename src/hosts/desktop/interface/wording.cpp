#include "hosts/desktop/interface/wording.h"

#include <cmath>

#include "hosts/desktop/interface/buttons.h"

namespace pokeable::desktop {
namespace {

constexpr float title_line = 56.0f;
constexpr float caption_line = 20.0f;
constexpr Colour night = colour_of(0x0c0a1e);

/// Clouds, steam and fire pass behind these.
float shaded_text(Painter& paint, Face face, std::string_view words, const Box& box,
                  Align align = Align::left, float size_share = 1.0f) {
  for (const glm::vec2 offset :
       {glm::vec2(-1, 0), glm::vec2(1, 0), glm::vec2(0, -1), glm::vec2(0, 1), glm::vec2(1, 2)}) {
    paint.text(face, words, box.moved(offset), faded(night, 0.2f), align, size_share);
  }
  return paint.text(face, words, box, paint.colours.ink, align, size_share);
}

std::string figure_of(const Readout& readout) {
  return std::to_string(std::llround(readout.value)) + readout.unit;
}

}  // namespace

Box draw_heading(Painter& paint, const Heading& heading, glm::vec2 corner, float title_share,
                 bool is_over_sky) {
  Box rest = Box::at(corner, {1000.0f, 1000.0f});
  float width = 0.0f;
  const auto line = [&](Face face, std::string_view words, float height, const Colour& ink,
                        float share = 1.0f) {
    const Box box = rest.cut_top(height);
    width = std::max(width, is_over_sky ? shaded_text(paint, face, words, box, Align::left, share)
                                        : paint.text(face, words, box, ink, Align::left, share));
  };
  line(Face::capitals, in_capitals(heading.eyebrow), 16.0f, paint.colours.soft_ink);
  rest.cut_top(8.0f * title_share);
  for (const std::string& words : heading.title) {
    line(Face::title, words, title_line * title_share, paint.colours.ink, title_share);
  }
  rest.cut_top(14.0f * title_share);
  std::string joined;
  for (const std::string& caption : heading.captions) {
    joined += caption + " ";
    if (!is_over_sky) line(Face::body, caption, caption_line, paint.colours.soft_ink);
  }
  if (is_over_sky) line(Face::body, joined, caption_line, paint.colours.ink);
  return {corner, {corner.x + width, rest.low.y}};
}

void draw_footer(Painter& paint, std::string_view hint, std::span<const Readout> readouts, Box box) {
  paint.text(Face::hint, hint, box.cut_top(24.0f, 8.0f), paint.colours.ink);
  for (const Readout& readout : readouts) {
    const std::string label = in_capitals(readout.label);
    const std::string figure = figure_of(readout);
    const float width = std::max(paint.width_of(Face::capitals, label), paint.width_of(Face::figure, figure));
    if (width > box.width()) return;
    Box column = box.cut_left(width, 26.0f);
    paint.text(Face::figure, figure, column.cut_top(25.0f), paint.colours.ink);
    paint.text(Face::capitals, label, column, paint.colours.soft_ink);
  }
}

void draw_sky_words(Painter& paint, std::string_view hint, std::span<const Readout> readouts, Box box) {
  constexpr float word_gap = 6.0f;
  constexpr float readout_gap = 20.0f;
  if (paint.width_of(Face::hint, hint) > box.width()) return;
  shaded_text(paint, Face::hint, hint, box.cut_top(24.0f, 3.0f), Align::middle);
  float width = -readout_gap;
  for (const Readout& readout : readouts) {
    width += paint.width_of(Face::value, figure_of(readout)) + word_gap +
             paint.width_of(Face::capitals, in_capitals(readout.label)) + readout_gap;
  }
  if (width > box.width()) return;
  Box row = Box::around(box.cut_top(16.0f).middle(), {width, 16.0f});
  for (const Readout& readout : readouts) {
    row.low.x += shaded_text(paint, Face::value, figure_of(readout), row) + word_gap;
    row.low.x += shaded_text(paint, Face::capitals, in_capitals(readout.label), row) + readout_gap;
  }
}

void fill_explainer(Painter& paint, const Explainer& explainer, Box& rest) {
  constexpr float disc_side = 18.0f;
  constexpr float indent = disc_side + 9.0f;
  int number = 0;
  for (const std::string& words : explainer.lines) {
    Box line = rest.cut_top(paint.wrapped_height(words, rest.width() - indent), 10.0f);
    const Box disc = Box::at(line.low, {disc_side, disc_side});
    paint.fill(disc, paint.colours.accent_tint, disc_side);
    paint.text(Face::key, std::to_string(++number), disc, paint.colours.accent_ink, Align::middle);
    line.cut_left(indent);
    paint.wrapped(words, line.moved({0.0f, 1.0f}), paint.colours.soft_ink);
  }
}

}  // namespace pokeable::desktop
