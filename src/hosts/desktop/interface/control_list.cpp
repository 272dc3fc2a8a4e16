#include "hosts/desktop/interface/control_list.h"

#include <algorithm>

namespace pokeable::desktop {
namespace {

constexpr std::size_t unfolded_sections = 2;
constexpr std::size_t tiles_in_row = 3;
constexpr std::size_t buttons_in_row = 2;

struct Measures {
  float section_gap;
  float label;
  float tile;
  float gap;
  float slider;
  float button;
  float toggle;
  /// Otherwise a choice's section says what it is for.
  bool labels_choices = false;
};

constexpr Measures roomy{12.0f, 22.0f, 60.0f, 6.0f, 47.0f, 34.0f, 30.0f};
constexpr Measures close{5.0f, 18.0f, 47.0f, 4.0f, 39.0f, 29.0f, 25.0f};
constexpr Measures in_drawer{8.0f, 32.0f, 47.0f, 4.0f, 45.0f, 32.0f, 28.0f, true};

/// Lays the first of `controls` beside as many of its kind as share a row, and returns how many that was.
std::size_t fill_row(Widgets& widgets, std::span<const Control* const> controls, Box& rest,
                     const Measures& measures) {
  const Control& first = *controls.front();
  const bool is_tool = first.kind == ControlKind::tool;
  const auto of_kind =
      std::ranges::find_if(controls, [&](const Control* each) { return each->kind != first.kind; });
  const std::size_t count =
      std::min<std::size_t>(of_kind - controls.begin(), is_tool ? tiles_in_row : buttons_in_row);
  if (!is_tool) rest.cut_top(3.0f);
  const Box row = rest.cut_top(is_tool ? measures.tile : measures.button, measures.gap);
  for (std::size_t index = 0; index < count; ++index) {
    const Box place = row.column(index, count, measures.gap);
    is_tool ? widgets.tile(*controls[index], place) : widgets.button(*controls[index], place);
  }
  return count;
}

void fill_choice(Widgets& widgets, const Control& choice, Box& rest, const Measures& measures) {
  if (choice.style == ControlStyle::pills) return widgets.pills(choice, rest);
  if (measures.labels_choices) {
    widgets.paint.text(Face::body, choice.label, rest.cut_top(22.0f), widgets.paint.colours.ink);
  }
  const bool has_icons = !choice.options.front().icon.outline.empty();
  widgets.segments(choice, rest.cut_top(has_icons ? 46.0f : 28.0f, measures.gap));
}

void fill_section(Widgets& widgets, std::span<const Control* const> controls, Box& rest,
                  const Measures& measures) {
  while (!controls.empty()) {
    const Control& control = *controls.front();
    std::size_t count = 1;
    if (control.kind == ControlKind::tool || control.kind == ControlKind::button) {
      count = fill_row(widgets, controls, rest, measures);
    } else if (control.kind == ControlKind::choice) {
      fill_choice(widgets, control, rest, measures);
    } else if (control.kind == ControlKind::toggle) {
      widgets.toggle(control, rest.cut_top(measures.toggle));
    } else if (control.style == ControlStyle::hue) {
      widgets.hues(control, rest);
    } else {
      widgets.slider(control, rest.cut_top(measures.slider));
    }
    controls = controls.subspan(count);
  }
  rest.cut_top(measures.section_gap);
}

}  // namespace

void fill_card(Widgets& widgets, Box& rest, bool is_close) {
  const Measures& measures = is_close ? close : roomy;
  const auto is_listed = [](const Control& control) {
    return control.name != "paused" && control.name != "muted";
  };
  for (const ControlRun& section : sections_of(widgets.controls(), is_listed)) {
    const Control& first = *section.front();
    if (!first.section.empty() && !(is_close && first.kind == ControlKind::tool)) {
      widgets.paint.text(Face::strong, first.section, rest.cut_top(measures.label),
                         widgets.paint.colours.faint_ink);
    }
    fill_section(widgets, section, rest, measures);
  }
  if (const Control* paused = widgets.controls().find("paused"))
    widgets.pause(*paused, rest.cut_top(measures.button + 4.0f));
}

void Drawer::fill(Widgets& widgets, Box& rest) {
  Painter& paint = widgets.paint;
  const auto is_in_drawer = [](const Control& control) { return control.place == ControlPlace::drawer; };
  std::size_t number = 0;
  for (const ControlRun& section : sections_of(widgets.controls(), is_in_drawer)) {
    const std::string& title = section.front()->section;
    bool is_open = (number++ < unfolded_sections) != flipped_.contains(title);
    paint.fill(rest.cut_top(1.0f), paint.colours.well);
    if (section.size() == 1 && section.front()->kind == ControlKind::button) {
      is_open = true;
      rest.cut_top(in_drawer.section_gap);
    } else {
      Box handle = rest.cut_top(in_drawer.label);
      if (paint.touch("section:" + title, handle).is_clicked && flipped_.erase(title) == 0)
        flipped_.insert(title);
      paint.icon(is_open ? icons::chevron_up : icons::chevron_down, handle.cut_right(15.0f).middle(), 15.0f,
                 paint.colours.faint_ink, 2.0f);
      paint.text(Face::strong, title, handle, paint.colours.faint_ink);
    }
    if (is_open) fill_section(widgets, section, rest, in_drawer);
  }
}

}  // namespace pokeable::desktop
