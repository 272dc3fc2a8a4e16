#include <algorithm>

#include "hosts/desktop/interface/layouts.h"
#include "hosts/desktop/interface/palette.h"
#include "hosts/desktop/interface/wording.h"

namespace pokeable::desktop {
namespace {

constexpr float margin = 20.0f;
constexpr float side_width = 280.0f;
constexpr float gap = 8.0f;
constexpr float widest_dock = 1560.0f;
/// Past this share of the window, the dock scrolls.
constexpr float tallest_dock_share = 0.42f;
constexpr float least_sky_for_heading = 300.0f;

}  // namespace

DockedLayout::DockedLayout(const Toy& toy, const FilesPanel& files)
    : heading_(toy.heading()),
      explainer_(toy.explainer()),
      files_(files),
      panels_{Panel("drawer", "Settings", true), Panel("files", "Save & share", true),
              Panel("explainer", explainer_.title, true)} {}

Rooms DockedLayout::draw(const LayoutFrame& frame) {
  Painter& paint = frame.widgets.paint;
  const Box clearing{frame.window.low, {frame.window.high.x, draw_dock(frame).low.y}};
  const Box sky = clearing.inset(margin);

  Box words = sky;
  Box side = words.cut_right(std::min(side_width, sky.width()));
  if (sky.height() >= least_sky_for_heading && sky.width() >= 2.0f * side_width) {
    const float title_share = std::clamp(sky.height() / 750.0f, 0.6f, 1.0f);
    words.low.x = draw_heading(paint, heading_, sky.low, title_share, true).high.x + margin;
  }
  draw_sky_words(paint, frame.widgets.controls().tool()->hint, frame.readouts, words);
  frame.status.draw(frame.widgets, side.cut_top(Status::height, gap));
  draw_panels(frame.widgets, side);
  return {clearing, {sky.low + glm::vec2(0.0f, 60.0f), sky.high}};
}

Box DockedLayout::draw_dock(const LayoutFrame& frame) {
  Painter& paint = frame.widgets.paint;
  const Box dock =
      Box(frame.window)
          .cut_bottom(std::round(std::min(dock_height_, tallest_dock_share * frame.window.height())));
  paint.region("dock", dock, [&] {
    paint.fill(dock, paint.colours.card);
    const float padding = std::max(0.5f * (dock.width() - widest_dock), 0.0f) + margin;
    dock_height_ = std::ceil(paint.scrolling(dock, padding, [&](Box& rest) {
      rest.cut_top(gap);
      fill_palette(frame.widgets, rest);
      rest.cut_top(4.0f);
      bar_.fill(frame.widgets, rest);
      rest.cut_top(12.0f);
    }));
  });
  return dock;
}

void DockedLayout::draw_panels(Widgets& widgets, Box side) {
  const std::array<std::function<void(Box&)>, 3> fillers{
      [&](Box& rest) { drawer_.fill(widgets, rest); }, [&](Box& rest) { files_.fill(widgets, rest); },
      [&](Box& rest) { fill_explainer(widgets.paint, explainer_, rest); }};
  for (std::size_t index = 0; index < panels_.size(); ++index) {
    Box room = side;
    room.cut_bottom(static_cast<float>(panels_.size() - 1 - index) * (Panel::folded_height + gap));
    side.low.y = panels_[index].draw(widgets.paint, room, fillers[index]).high.y + gap;
    if (!panels_[index].was_opened()) continue;
    for (Panel& other : panels_) {
      other.is_open = &other == &panels_[index];
    }
  }
}

}  // namespace pokeable::desktop
