#include "hosts/desktop/interface/widgets.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

namespace pokeable::desktop {
namespace {

constexpr float thumb_side = 18.0f;
constexpr std::size_t pills_in_row = 3;

bool is_on_card(const Control& control, const Controls& controls) {
  const auto& [choice_name, option_name] = control.shown_with_option;
  const Control* choice = choice_name.empty() ? nullptr : controls.find(choice_name, ControlKind::choice);
  const bool suits_option =
      choice == nullptr || choice->options[static_cast<std::size_t>(choice->value)].name == option_name;
  const bool suits_tool = control.shown_with_tool.empty() || control.shown_with_tool == controls.tool()->name;
  return control.shown && suits_option && suits_tool;
}

std::string value_text(const Control& slider) {
  const bool is_share = slider.unit.empty();
  std::array<char, 32> digits{};
  std::snprintf(digits.data(), digits.size(), "%.*f", !is_share && slider.step < 1.0 ? 2 : 0,
                is_share ? 100.0 * slider.value : slider.value);
  return digits.data() + (is_share ? "%" : slider.unit == " " ? "" : slider.unit);
}

std::string widget_name(const Control& choice, const std::string& part) {
  return choice.name + ":" + part;
}

void paint_thumb(Painter& paint, const Box& box) {
  paint.fill(box.inset(-2.0f).moved({0.0f, 1.5f}), faded(black, 0.06f), thumb_side);
  paint.fill(box.inset(-0.7f).moved({0.0f, 0.8f}), faded(black, 0.16f), thumb_side);
  paint.fill(box, white, thumb_side);
}

void paint_rainbow(Painter& paint, const Box& groove) {
  constexpr std::size_t bands = 6;
  paint.fill(groove, colour_of_hue(0.0), groove.height());
  for (std::size_t band = 0; band < bands; ++band) {
    const double degrees = 60.0 * static_cast<double>(band);
    paint.gradient(groove.inset(0.5f * thumb_side, 0.0f).column(band, bands, 0.0f), colour_of_hue(degrees),
                   colour_of_hue(degrees + 60.0));
  }
}

}  // namespace

std::vector<ControlRun> sections_of(const Controls& controls,
                                    const std::function<bool(const Control&)>& belongs) {
  std::vector<ControlRun> sections;
  for (const Control& control : controls.all()) {
    if (!is_on_card(control, controls) || !belongs(control)) continue;
    if (sections.empty() ||
        (!control.section.empty() && control.section != sections.back().back()->section)) {
      sections.emplace_back();
    }
    sections.back().push_back(&control);
  }
  return sections;
}

void Widgets::work(const Control& control) {
  if (control.kind == ControlKind::toggle) return set(control, 1.0 - control.value);
  paint.later([&toy = toy_, name = control.name, is_tool = control.kind == ControlKind::tool] {
    is_tool ? toy.set_tool(name) : toy.press(name);
  });
}

void Widgets::set(const Control& control, double value) {
  if (value != control.value)
    paint.later([&toy = toy_, name = control.name, value] { toy.set(name, value); });
}

void Widgets::explain(const Control& control, const Box& box) {
  std::string keys = key_name(control.key);
  for (const std::string& other : control.other_keys) {
    keys += " or " + key_name(other);
  }
  paint.tooltip(box, keys.empty() ? control.label : control.label + " (" + keys + ")");
}

void Widgets::label(const Control& control, Box box, bool shows_key) {
  constexpr float gap = 6.0f;
  box.low.x += paint.text(Face::body, control.label, box, paint.colours.ink) + gap;
  if (!control.note.empty() && paint.width_of(Face::small, control.note) <= box.width()) {
    box.low.x += paint.text(Face::small, control.note, box, paint.colours.faint_ink) + gap;
  }
  if (shows_key) paint.text(Face::key, key_name(control.key), box, paint.colours.faint_ink);
}

void Widgets::tile(const Control& tool, const Box& box) {
  const Touch touch = paint.touch("tool:" + tool.name, box);
  if (touch.is_clicked) work(tool);
  const bool is_picked = &tool == controls().tool();
  const Colour ink = paint_pickable(paint, box, 13.0f, touch, is_picked);
  const float side = box.height() >= 56.0f ? 26.0f : 22.0f;
  Box content = Box::around(box.middle(), {box.width(), side + 16.0f});
  paint.icon(tool.icon, content.cut_top(side, 2.0f).middle(), side, ink);
  paint.text(Face::tile, tool.label, content, ink, Align::middle);
  paint.text(Face::key, key_name(tool.key), box.inset(7.0f, 5.0f).cut_top(11.0f),
             is_picked ? ink : paint.colours.faint_ink, Align::right);
}

void Widgets::button(const Control& control, const Box& box) {
  const Caption caption{.label = control.label, .key = key_name(control.key)};
  if (chip(paint, control.name, box, caption, control.is_enabled)) work(control);
}

void Widgets::toggle(const Control& control, const Box& box) {
  if (paint.touch(control.name, box).is_clicked) work(control);
  const bool is_on = control.value != 0.0;
  Box words = box;
  const Box groove = Box::around(words.cut_right(36.0f, 4.0f).middle(), {36.0f, 21.0f});
  label(control, words, true);
  paint.fill(groove, is_on ? paint.colours.accent : paint.colours.groove, groove.height());
  paint_thumb(paint, Box::at(groove.low + glm::vec2(is_on ? 17.0f : 2.0f, 2.0f), {17.0f, 17.0f}));
}

void Widgets::pause(const Control& control, const Box& box) {
  const bool is_paused = control.value != 0.0;
  const Caption caption{.label = is_paused ? "Resume" : "Pause",
                        .icon = is_paused ? icons::play : icons::pause,
                        .icon_stroke = 2.6f};
  if (solid_button(paint, control.name, box, caption)) work(control);
  explain(control, box);
}

void Widgets::slider(const Control& control, Box box) {
  Box words = box.cut_top(19.0f);
  value(control, words.cut_right(46.0f, 4.0f));
  label(control, words, false);
  track(control, box);
}

void Widgets::value(const Control& control, const Box& box) {
  const Box patch = Box::around(box.middle(), {box.width(), 19.0f});
  paint.fill(patch, paint.colours.well, 7.0f);
  paint.text(Face::value, value_text(control), patch, paint.colours.ink, Align::middle);
}

void Widgets::track(const Control& control, const Box& box) {
  const Box travel = box.inset(0.5f * thumb_side, 0.0f);
  const double range = control.max - control.min;
  if (paint.touch(control.name, box).is_held) {
    const double share = std::clamp((paint.mouse().x - travel.low.x) / travel.width(), 0.0f, 1.0f);
    // Dividing gives 0.7 where multiplying gives 0.7000000000000001.
    set(control, std::round((control.min + share * range) / control.step) / (1.0 / control.step));
  }
  const float thumb_x =
      travel.low.x + travel.width() * static_cast<float>((control.value - control.min) / range);
  const Box groove = Box::around(box.middle(), {box.width(), 6.0f});
  if (control.style == ControlStyle::hue) {
    paint_rainbow(paint, groove);
  } else {
    paint.fill(groove, paint.colours.groove, groove.height());
    paint.fill({groove.low, {thumb_x, groove.high.y}}, paint.colours.accent, groove.height());
  }
  paint_thumb(paint, Box::around({thumb_x, box.middle().y}, {thumb_side, thumb_side}));
}

void Widgets::segments(const Control& choice, const Box& box, bool icons_only) {
  const bool is_stacked = box.height() > 40.0f;
  const auto caption_of = [&](const ChoiceOption& option) {
    return Caption{.label = icons_only ? std::string_view() : option.label,
                   .icon = is_stacked ? Icon{} : option.icon,
                   .face = Face::tile};
  };
  Box row = box.inset(2.5f);
  float spare = row.width();
  for (const ChoiceOption& option : choice.options) {
    spare -= caption_of(option).width(paint);
  }
  paint.fill(box, paint.colours.well, 11.0f);

  for (std::size_t index = 0; index < choice.options.size(); ++index) {
    const ChoiceOption& option = choice.options[index];
    Box segment =
        row.cut_left(caption_of(option).width(paint) + spare / static_cast<float>(choice.options.size()));
    const Touch touch = paint.touch(widget_name(choice, option.name), segment);
    if (touch.is_clicked) set(choice, static_cast<double>(index));
    if (!choice.key.empty())
      paint.tooltip(segment, option.label + " (" + key_name(choice.key) + " for the next)");
    const bool is_picked = index == controls().chosen(choice.name);
    const Colour resting = touch.is_hovered ? paint.colours.ink : paint.colours.soft_ink;
    const Colour ink = is_picked ? paint.colours.accent_ink : resting;
    if (is_picked) {
      paint.shadow(segment, 9.0f, 3.0f);
      paint.fill(segment, paint.colours.raised, 9.0f);
    }
    if (is_stacked) paint.icon(option.icon, segment.cut_top(26.0f, -4.0f).middle(), 18.0f, ink);
    caption_of(option).draw(paint, segment, ink);
  }
}

void Widgets::pills(const Control& choice, Box& rest) {
  constexpr float gap = 4.0f;
  const auto is_plain = [](const ChoiceOption& option) { return !option.swatch; };
  const auto plain_count = static_cast<std::size_t>(std::ranges::count_if(choice.options, is_plain));
  Box row;
  for (std::size_t index = 0; index < choice.options.size(); ++index) {
    const ChoiceOption& option = choice.options[index];
    const std::string name = widget_name(choice, option.name);
    const bool is_picked = index == controls().chosen(choice.name);
    bool is_clicked = false;
    if (option.swatch) {
      if (index == plain_count) row = rest.cut_top(28.0f, gap);
      const Box place = row.column(index - plain_count, choice.options.size() - plain_count, 0.0f);
      is_clicked = swatch(paint, name, place, colour_of(*option.swatch), is_picked);
      paint.tooltip(place, option.label);
    } else {
      const std::size_t column = index % pills_in_row;
      if (column == 0) row = rest.cut_top(24.0f, gap);
      const Box place = row.column(column, std::min(pills_in_row, plain_count - (index - column)), gap);
      const Touch touch = paint.touch(name, place);
      const Colour ink = paint_pickable(paint, place, place.height(), touch, is_picked);
      paint.text(Face::tile, option.label, place, ink, Align::middle);
      is_clicked = touch.is_clicked;
    }
    if (is_clicked) set(choice, static_cast<double>(index));
  }
}

void Widgets::hues(const Control& control, Box& rest) {
  const Box well = rest.cut_top(54.0f, 4.0f);
  paint.fill(well, paint.colours.well, 13.0f);
  Box inside = well.inset(6.0f, 3.0f);
  const Box row = inside.cut_top(24.0f);
  for (std::size_t index = 0; index < control.hues.size(); ++index) {
    const NamedHue& hue = control.hues[index];
    const Box place = row.column(index, control.hues.size(), 0.0f);
    if (swatch(paint, widget_name(control, hue.label), place, colour_of_hue(hue.degrees),
               hue.degrees == control.value)) {
      set(control, hue.degrees);
    }
    paint.tooltip(place, hue.label);
  }
  value(control, inside.cut_right(40.0f, 2.0f));
  track(control, inside);
}

}  // namespace pokeable::desktop
