#include "hosts/desktop/interface/status.h"

namespace pokeable::desktop {
namespace {

constexpr float gap = 6.0f;
constexpr float pill_padding = 12.0f;
constexpr float menu_width = 200.0f;
constexpr float menu_padding = 6.0f;
constexpr float menu_line = 34.0f;

std::string chord_of(const ToyEntry& entry) {
  return "Ctrl+" + std::to_string(&entry - toy_entries().data() + 1);
}

Box cut_pill(const Painter& paint, Box& row, const Caption& caption) {
  return row.cut_right(caption.width(paint) + 2.0f * pill_padding, gap);
}

bool pill_button(Painter& paint, const std::string& name, const Box& box, const Caption& caption,
                 bool is_on) {
  bool is_clicked = false;
  paint.region(name, box, [&] {
    is_clicked = paint.touch(name, box).is_clicked;
    paint.card(box, Status::height, 12.0f);
    if (is_on) paint.fill(box, paint.colours.accent_tint, Status::height);
    caption.draw(paint, box, is_on ? paint.colours.accent_ink : paint.colours.ink);
  });
  return is_clicked;
}

}  // namespace

void Status::draw(Widgets& widgets, Box row) {
  Painter& paint = widgets.paint;
  if (const Control* muted = widgets.controls().find("muted")) {
    const bool is_muted = muted->value != 0.0;
    const Caption caption{.label = is_muted ? "MUTED" : "ON",
                          .icon = is_muted ? icons::muted_speaker : icons::speaker,
                          .face = Face::capitals};
    if (pill_button(paint, muted->name, cut_pill(paint, row, caption), caption, is_muted))
      widgets.work(*muted);
  }

  const Caption more{.label = "MORE TOYS",
                     .icon = is_menu_open_ ? icons::chevron_up : icons::chevron_down,
                     .face = Face::capitals,
                     .icon_stroke = 2.0f,
                     .icon_trails = true};
  menu_button_ = cut_pill(paint, row, more);
  if (pill_button(paint, "toys", menu_button_, more, is_menu_open_)) is_menu_open_ = !is_menu_open_;

  if (!widgets.controls().is_on("paused")) return;
  const Caption paused{.label = "PAUSED", .face = Face::capitals};
  const Box box = cut_pill(paint, row, paused);
  paint.fill(box, paint.colours.ink, height);
  paused.draw(paint, box, paint.colours.card);
}

void Status::draw_menu(Painter& paint) {
  if (!is_menu_open_) return;
  const glm::vec2 size{menu_width,
                       menu_line * static_cast<float>(toy_entries().size()) + 2.0f * menu_padding};
  menu_ = Box::at(menu_button_.high + glm::vec2(-menu_width, gap), size);
  paint.region("menu", menu_, [&] {
    paint.card(menu_, 16.0f, 30.0f);
    paint.outline(menu_, paint.colours.well, 16.0f, 1.0f);
    Box rest = menu_.inset(menu_padding);
    for (const ToyEntry& entry : toy_entries()) {
      const Box line = rest.cut_top(menu_line);
      const Touch touch = paint.touch("toy:" + std::string(entry.name), line);
      const bool is_present = &entry == &present_;
      const bool is_lit = is_present || touch.is_hovered;
      const Colour ink = is_lit ? paint_pickable(paint, line, 11.0f, touch, is_present) : paint.colours.ink;
      paint.text(Face::strong, entry.title, line.inset(10.0f, 0.0f), ink);
      paint.text(Face::key, chord_of(entry), line.inset(10.0f, 0.0f), paint.colours.faint_ink, Align::right);
      if (touch.is_clicked) pick(entry);
    }
  });
}

void Status::key(const std::string& chord) {
  close_menu();
  for (const ToyEntry& entry : toy_entries()) {
    if (chord == chord_of(entry)) pick(entry);
  }
}

void Status::pick(const ToyEntry& entry) {
  close_menu();
  if (&entry != &present_) next_ = &entry;
}

}  // namespace pokeable::desktop
