#include "hosts/desktop/interface/toaster.h"

#include <algorithm>

#include "hosts/desktop/interface/buttons.h"

namespace pokeable::desktop {
namespace {

constexpr double toast_s = 3.0;
constexpr double badge_s = 6.0;
/// A toast that others are waiting behind gives way sooner.
constexpr double hurried_s = 1.6;
constexpr double fade_s = 0.25;
constexpr std::size_t most_waiting = 7;
constexpr std::size_t most_warnings = 3;

constexpr float toast_height = 36.0f;
constexpr float widest_warning = 520.0f;
constexpr float tallest_warning = 160.0f;
constexpr Colour alarm = colour_of(0xe5604d);

}  // namespace

void Toaster::take_from(Toasts& toasts) {
  for (const std::string& text : toasts.take_new()) {
    if (toasts.is_warning(text)) {
      std::erase(warnings_, text);
      warnings_.push_back(text);
      if (warnings_.size() > most_warnings) warnings_.erase(warnings_.begin());
    } else {
      waiting_.push_back({text, toasts.is_badge(text)});
      if (waiting_.size() > most_waiting) waiting_.erase(waiting_.begin() + 1);
    }
  }
}

void Toaster::draw(Painter& paint, Box room, double now_s) {
  const Box row = room.cut_top(toast_height, 10.0f);
  if (!waiting_.empty()) draw_toast(paint, row, now_s);
  draw_warnings(paint, room);
}

void Toaster::draw_toast(Painter& paint, const Box& row, double now_s) {
  const Toast& toast = waiting_.front();
  shown_s_ = shown_s_.value_or(now_s);
  const double age_s = now_s - *shown_s_;
  const double life_s = waiting_.size() > 1 ? hurried_s : toast.is_badge ? badge_s : toast_s;
  const auto arrival = static_cast<float>(std::min(age_s / fade_s, 1.0));
  const float presence =
      std::min(arrival, static_cast<float>(std::clamp((life_s - age_s) / fade_s + 1.0, 0.0, 1.0)));

  const Caption caption{
      .label = toast.text, .icon = toast.is_badge ? icons::rosette : icons::spark, .face = Face::hint};
  const glm::vec2 size{std::min(caption.width(paint) + 32.0f, row.width()), toast_height};
  const Box box = Box::around(row.middle() - glm::vec2(0.0f, 10.0f * (1.0f - arrival)), size);
  const Colours& colours = paint.colours;
  paint.fill(box, faded(toast.is_badge ? colours.card : colours.ink, presence), toast_height);
  if (toast.is_badge) paint.outline(box, faded(colours.accent, presence), toast_height, 2.0f);
  caption.draw(paint, box.inset(14.0f, 0.0f),
               faded(toast.is_badge ? colours.accent_ink : colours.card, presence));

  if (age_s < life_s + fade_s) return;
  waiting_.pop_front();
  shown_s_.reset();
}

void Toaster::draw_warnings(Painter& paint, Box room) {
  constexpr float padding = 13.0f;
  constexpr float cross_width = 38.0f;
  room = room.inset(std::max(0.5f * (room.width() - widest_warning), 0.0f), 0.0f);
  for (std::size_t index = 0; index < warnings_.size(); ++index) {
    const std::string& text = warnings_[index];
    const float height =
        std::min(paint.wrapped_height(text, room.width() - padding - cross_width), tallest_warning);
    const Box box = room.cut_top(height + 2.0f * padding, 8.0f);
    const std::string name = "dismiss:" + std::to_string(index);
    paint.region(name, box, [&] {
      paint.card(box, 14.0f, 24.0f);
      paint.outline(box, alarm, 14.0f, 1.5f);
      Box inside = box.inset(0.0f, padding);
      const Box cross = Box::around(inside.cut_right(cross_width).middle(), {30.0f, 30.0f});
      paint.scrolling({inside.low + glm::vec2(padding, 0.0f), inside.high}, 0.0f, [&](Box& rest) {
        paint.wrapped(text, rest.cut_top(paint.wrapped_height(text, rest.width())), paint.colours.ink);
      });
      const Touch touch = paint.touch(name, cross);
      paint.icon(icons::cross, cross.middle(), 18.0f,
                 touch.is_hovered ? paint.colours.ink : paint.colours.faint_ink);
      if (touch.is_clicked) paint.later([this, text] { std::erase(warnings_, text); });
    });
  }
}

}  // namespace pokeable::desktop
