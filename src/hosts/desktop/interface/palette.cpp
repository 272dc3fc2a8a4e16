#include "hosts/desktop/interface/palette.h"

#include <algorithm>
#include <array>

#include "hosts/desktop/interface/flow.h"

namespace pokeable::desktop {
namespace {

constexpr float patch_side = 15.0f;
constexpr float chip_padding = 6.0f;
constexpr float part_gap = 5.0f;
constexpr float longest_label = 120.0f;
constexpr float chip_height = 27.0f;
constexpr float chip_gap = 3.0f;
constexpr float shelf_gap = 12.0f;
constexpr float caption_height = 17.0f;

/// Nine cells of the material, each with a tone of its own.
void paint_patch(Painter& paint, const Box& box, const Colour& colour) {
  paint.fill(box, colour, 4.0f);
  const glm::vec2 cell = box.size() / 3.0f;
  paint.fill(Box::at(box.low + cell * glm::vec2(1.0f, 0.0f), cell), faded(white, 0.2f));
  paint.fill(Box::at(box.low + cell * glm::vec2(2.0f, 1.0f), cell), faded(white, 0.12f));
  paint.fill(Box::at(box.low + cell * glm::vec2(1.0f, 2.0f), cell), faded(black, 0.17f));
  paint.fill(Box::at(box.low + cell * glm::vec2(0.0f, 1.0f), cell), faded(black, 0.17f));
  paint.outline(box, faded(white, 0.14f), 4.0f, 1.0f);
}

struct Arrangement {
  std::size_t rows;
  bool shows_keys;
};

/// The tools run down each column in turn.
std::vector<float> column_widths(const Painter& paint, const ControlRun& shelf,
                                 const Arrangement& arrangement) {
  std::vector<float> widths((shelf.size() + arrangement.rows - 1) / arrangement.rows);
  for (std::size_t index = 0; index < shelf.size(); ++index) {
    float& width = widths[index / arrangement.rows];
    width = std::max(width, tool_chip_width(paint, *shelf[index], arrangement.shows_keys));
  }
  return widths;
}

void draw_shelf(Widgets& widgets, const ControlRun& shelf, const Arrangement& arrangement, Box box) {
  Painter& paint = widgets.paint;
  Box caption = box.cut_top(caption_height).moved({2.0f, -1.0f});
  caption.high.x += shelf_gap;
  paint.text(Face::capitals, in_capitals(shelf.front()->section), caption, paint.colours.faint_ink);

  const std::vector<float> widths = column_widths(paint, shelf, arrangement);
  const float extra = (box.width() - length_of(widths, chip_gap)) / static_cast<float>(widths.size());
  Box column;
  for (std::size_t index = 0; index < shelf.size(); ++index) {
    if (index % arrangement.rows == 0)
      column = box.cut_left(widths[index / arrangement.rows] + extra, chip_gap);
    tool_chip(widgets, *shelf[index], column.cut_top(chip_height, chip_gap), arrangement.shows_keys);
  }
}

/// A shelf that is wider than the whole palette takes more rows.
FlowItem shelf_item(Widgets& widgets, const ControlRun& shelf, Arrangement arrangement, float most_width) {
  const auto width = [&] { return length_of(column_widths(widgets.paint, shelf, arrangement), chip_gap); };
  while (arrangement.rows < shelf.size() && width() > most_width) {
    ++arrangement.rows;
  }
  const float height =
      caption_height + static_cast<float>(arrangement.rows) * (chip_height + chip_gap) - chip_gap;
  return {{width(), height},
          [&widgets, &shelf, arrangement](Box box) { draw_shelf(widgets, shelf, arrangement, box); }};
}

}  // namespace

float tool_chip_width(const Painter& paint, const Control& tool, bool shows_key) {
  const float key_width =
      shows_key && !tool.key.empty() ? part_gap + paint.width_of(Face::key, tool.key) : 0.0f;
  const float label_width = std::min(paint.width_of(Face::small, tool.label), longest_label);
  return 2.0f * chip_padding + patch_side + part_gap + label_width + key_width + 1.0f;
}

void tool_chip(Widgets& widgets, const Control& tool, const Box& box, bool shows_key) {
  Painter& paint = widgets.paint;
  const Touch touch = paint.touch("tool:" + tool.name, box);
  if (touch.is_clicked) widgets.work(tool);
  widgets.explain(tool, box);
  const bool is_picked = &tool == widgets.controls().tool();
  const Colour ink = paint_pickable(paint, box, 9.0f, touch, is_picked);
  Box row = box.inset(chip_padding, 0.0f);
  const glm::vec2 picture = row.cut_left(patch_side, part_gap).middle();
  if (tool.swatch) {
    paint_patch(paint, Box::around(picture, {patch_side, patch_side}), colour_of(*tool.swatch));
  } else {
    paint.icon(tool.icon, picture, 16.0f, ink, 1.7f);
  }
  if (shows_key)
    paint.text(Face::key, key_name(tool.key), row, is_picked ? ink : paint.colours.faint_ink, Align::right);
  paint.text(Face::small, tool.label, row, ink);
}

void fill_palette(Widgets& widgets, Box& rest) {
  const std::vector<ControlRun> shelves = sections_of(
      widgets.controls(), [](const Control& control) { return control.place == ControlPlace::card; });
  constexpr std::array<Arrangement, 4> preferences{{{2, true}, {2, false}, {3, false}, {2, false}}};
  std::vector<FlowItem> items;
  for (const Arrangement& arrangement : preferences) {
    items.clear();
    for (const ControlRun& shelf : shelves) {
      items.push_back(shelf_item(widgets, shelf, arrangement, rest.width()));
    }
    if (length_of(items, shelf_gap) <= rest.width()) break;
  }
  flow(items, rest, {shelf_gap, 6.0f}, Spare::widens_items);
}

}  // namespace pokeable::desktop
