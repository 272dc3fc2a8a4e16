#include "hosts/desktop/interface/bar.h"

#include <cstdlib>

#include "hosts/desktop/interface/palette.h"

namespace pokeable::desktop {
namespace {

constexpr float height = 32.0f;
constexpr float gap = 5.0f;
constexpr float cluster_gap = 10.0f;
constexpr float label_gap = 8.0f;
constexpr float number_width = 88.0f;

void draw_label(Painter& paint, const Control& control, Box& box) {
  box.low.x += paint.text(Face::small, control.label, box.inset(2.0f, 0.0f), paint.colours.ink) + label_gap;
}

void icon_button(Widgets& widgets, const Control& control, const Box& box) {
  const Caption caption{.icon = control.icon};
  if (!control.is_enabled) {
    chip(widgets.paint, control.name, box, caption, false);
    return;
  }
  const Touch touch = widgets.paint.touch(control.name, box);
  if (touch.is_clicked) widgets.work(control);
  widgets.explain(control, box);
  const bool is_on = control.kind == ControlKind::toggle && control.value != 0.0;
  caption.draw(widgets.paint, box, paint_pickable(widgets.paint, box, 11.0f, touch, is_on));
}

void flat_slider(Widgets& widgets, const Control& control, Box box) {
  box.cut_left(gap);
  draw_label(widgets.paint, control, box);
  widgets.value(control, box.cut_right(30.0f, label_gap));
  widgets.track(control, box);
}

}  // namespace

void Bar::number_box(Widgets& widgets, const Control& control, Box box) {
  draw_label(widgets.paint, control, box);
  if (!is_typing_) typed_ = std::to_string(std::llround(control.value));
  const TextBoxOutcome outcome = widgets.paint.text_box(control.name, box, typed_, true);
  is_typing_ = outcome.is_active;
  if (outcome.has_changed && !typed_.empty()) {
    widgets.set(control, std::min(std::strtod(typed_.c_str(), nullptr), control.max));
  }
  const Control* next = &control + 1;
  const bool has_next = next != std::to_address(widgets.controls().all().end());
  if (outcome.is_entered && has_next && next->kind == ControlKind::button) widgets.work(*next);
}

FlowItem Bar::item_for(Widgets& widgets, const Control& control, bool is_tight) {
  const Painter& paint = widgets.paint;
  const float label_width = paint.width_of(Face::small, control.label) + label_gap;
  const auto item = [](float width, std::function<void(Box)> draw) {
    return FlowItem{{width, height}, std::move(draw)};
  };
  if (control.kind == ControlKind::tool) {
    return item(tool_chip_width(paint, control, true) + 4.0f,
                [&](Box box) { tool_chip(widgets, control, box, true); });
  }
  if (control.name == "paused") return item(100.0f, [&](Box box) { widgets.pause(control, box); });
  if (control.style == ControlStyle::typed) {
    return item(label_width + number_width, [&](Box box) { number_box(widgets, control, box); });
  }
  if (!control.icon.outline.empty())
    return item(height + 2.0f, [&](Box box) { icon_button(widgets, control, box); });
  if (control.kind == ControlKind::choice) {
    return item(static_cast<float>(control.options.size()) * (is_tight ? 34.0f : 62.0f),
                [&, is_tight](Box box) { widgets.segments(control, box, is_tight); });
  }
  if (control.kind == ControlKind::slider) {
    return item(label_width + (is_tight ? 115.0f : 170.0f),
                [&](Box box) { flat_slider(widgets, control, box); });
  }
  if (control.kind == ControlKind::toggle)
    return item(label_width + 70.0f, [&](Box box) { widgets.toggle(control, box); });
  const Caption caption{.label = control.label, .key = key_name(control.key)};
  return item(caption.width(paint) + 20.0f, [&](Box box) { widgets.button(control, box); });
}

void Bar::fill(Widgets& widgets, Box& rest) {
  const std::vector<ControlRun> sections = sections_of(widgets.controls(), [](const Control& control) {
    return control.place == ControlPlace::bar || control.place == ControlPlace::open_bar;
  });
  std::vector<FlowItem> clusters;
  std::vector<FlowItem> loose_items;
  for (const bool is_tight : {false, true}) {
    clusters.clear();
    loose_items.clear();
    for (const ControlRun& section : sections) {
      std::vector<FlowItem> items;
      for (const Control* control : section) {
        items.push_back(item_for(widgets, *control, is_tight));
      }
      loose_items.insert(loose_items.end(), items.begin(), items.end());
      clusters.push_back({{length_of(items, gap), height},
                          [items](Box box) { flow(items, box, {gap, 0.0f}, Spare::stays); }});
    }
    if (length_of(clusters, cluster_gap) <= rest.width()) {
      return flow(clusters, rest, {cluster_gap, 0.0f}, Spare::widens_gaps);
    }
  }
  flow(loose_items, rest, {gap, gap}, Spare::widens_items);
}

}  // namespace pokeable::desktop
