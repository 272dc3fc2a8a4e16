#include <algorithm>

#include "hosts/desktop/interface/layouts.h"
#include "hosts/desktop/interface/wording.h"

namespace pokeable::desktop {
namespace {

constexpr float card_width = 240.0f;
constexpr float gap = 10.0f;
/// In a narrower window the card starts folded.
constexpr float narrowest_wide = 720.0f;
constexpr float lowest_with_words = 420.0f;
constexpr int most_roomy_controls = 18;
/// The subject is narrow at the top, so it may rise a little way beside the heading.
constexpr float rise_beside_heading = 90.0f;

bool sets_card_close(const Controls& controls, float window_height) {
  const bool is_long = std::ranges::count_if(controls.all(), &Control::shown) > most_roomy_controls;
  return window_height < (is_long ? 1180.0f : 850.0f);
}

}  // namespace

FloatingLayout::FloatingLayout(const Toy& toy)
    : heading_(toy.heading()),
      explainer_(toy.explainer()),
      card_("card", heading_.card_title, true),
      explainer_panel_("explainer", explainer_.title, false) {}

Rooms FloatingLayout::draw(const LayoutFrame& frame) {
  Painter& paint = frame.widgets.paint;
  const glm::vec2 size = frame.window.size();
  const bool is_wide = size.x >= narrowest_wide;
  if (std::exchange(was_wide_, is_wide) != is_wide) card_.is_open = is_wide;

  const float shorter_side = std::min(size.x, size.y);
  const Box page = frame.window.inset(std::round(std::clamp(0.026f * shorter_side, 14.0f, 36.0f)));
  Box side = Box(page).cut_right(card_width);
  frame.status.draw(frame.widgets, side.cut_top(Status::height, gap));
  const float explainer_left = draw_panels(frame, side);

  Rooms rooms{.clearing = page, .toasts = page};
  if (is_wide && (card_.is_open || explainer_panel_.is_open)) rooms.clearing.cut_right(card_width, 16.0f);
  if (!is_wide) rooms.toasts.cut_top(Status::height + Panel::folded_height + 2.0f * gap);
  if (size.y < lowest_with_words) return rooms;

  const Box heading =
      draw_heading(paint, heading_, page.low, std::clamp(shorter_side / 790.0f, 0.65f, 1.0f), false);
  const Control* tool = frame.widgets.controls().tool();
  Box footer = rooms.clearing.cut_bottom(footer_height);
  footer.high.x = std::min(footer.high.x, explainer_left - gap);
  draw_footer(paint, tool != nullptr ? tool->hint : "", frame.readouts, footer);
  // With width to spare, the subject stands beside the heading altogether.
  if (size.x >= 1.4f * size.y) {
    rooms.clearing.low = {heading.high.x, page.low.y + 70.0f};
    rooms.clearing.high.y += 16.0f;
  } else {
    rooms.clearing.low.y = heading.high.y - (is_wide ? rise_beside_heading : 0.0f);
  }
  return rooms;
}

float FloatingLayout::draw_panels(const LayoutFrame& frame, Box side) {
  Widgets& widgets = frame.widgets;
  const bool is_close = sets_card_close(widgets.controls(), frame.window.height());
  const Box card = card_.draw(widgets.paint, side, [&](Box& rest) { fill_card(widgets, rest, is_close); });
  if (explainer_.lines.empty()) return side.high.x;

  Box under_card{{side.low.x, card.high.y + gap}, side.high};
  // When the card needs the whole height, the folded explainer stands to its left.
  if (under_card.height() < Panel::folded_height) under_card = side.moved({-card_width - gap, 0.0f});
  const Box explainer = explainer_panel_.draw(
      widgets.paint, under_card, [&](Box& rest) { fill_explainer(widgets.paint, explainer_, rest); });

  const bool is_crowded = card_.wanted_height() + gap + explainer_panel_.wanted_height() > side.height();
  if (card_.was_opened()) {
    card_gave_way_ = false;
    if (is_crowded) explainer_panel_.is_open = false;
  } else if (card_.is_open && explainer_panel_.is_open && is_crowded) {
    card_.is_open = false;
    card_gave_way_ = true;
  } else if (!explainer_panel_.is_open && std::exchange(card_gave_way_, false)) {
    card_.is_open = true;
  }
  return explainer.low.x;
}

}  // namespace pokeable::desktop
