#include "hosts/desktop/interface/files_panel.h"

#include <array>

namespace pokeable::desktop {
namespace {

constexpr float button_height = 32.0f;
constexpr float gap = 6.0f;
constexpr std::string_view advice =
    "Or drop in a world, a picture or a Rhai script. A script loads again whenever it is saved.";

}  // namespace

std::span<const FilesPanel::Action> FilesPanel::actions() {
  static constexpr auto all = std::to_array<Action>({{"Save world…", "Ctrl+s", &FilesPanel::save},
                                                     {"Open…", "Ctrl+o", &FilesPanel::open},
                                                     {"Copy as text", "Ctrl+c", &FilesPanel::copy},
                                                     {"Paste", "Ctrl+v", &FilesPanel::paste},
                                                     {"Export PNG…", "", &FilesPanel::export_picture},
                                                     {"Add plugin…", "", &FilesPanel::add_plugin}});
  return all;
}

void FilesPanel::fill(Widgets& widgets, Box& rest) {
  Painter& paint = widgets.paint;
  Box row;
  for (std::size_t index = 0; index < actions().size(); ++index) {
    const Action& action = actions()[index];
    if (index % 2 == 0) row = rest.cut_top(button_height, gap);
    const Box box = row.column(index % 2, 2, gap);
    if (chip(paint, action.label, box, {.label = action.label}))
      paint.later([this, &action] { (this->*action.run)(); });
    if (*action.chord != '\0') paint.tooltip(box, key_name(action.chord));
  }
  const Control* remove = widgets.controls().find("removePlugins");
  if (remove != nullptr && remove->is_enabled) widgets.button(*remove, rest.cut_top(button_height, gap));
  rest.cut_top(gap);
  paint.wrapped(advice, rest.cut_top(paint.wrapped_height(advice, rest.width())), paint.colours.faint_ink);
}

void FilesPanel::key(const std::string& chord) {
  for (const Action& action : actions()) {
    if (chord == action.chord) (this->*action.run)();
  }
}

void FilesPanel::save() {
  const Path& last = desk_.world_path();
  const std::string name = (last.empty() ? "world" : last.stem().string()) + ".sand";
  chooser_.ask({"Save world", {".sand"}, name, [this](const Path& path) { desk_.save(path); }},
               last.parent_path());
}

void FilesPanel::open() {
  chooser_.ask({.title = "Open a world, a picture or a script",
                .extensions = {".sand", ".txt", ".rhai", ".png", ".jpg", ".jpeg"},
                .take = [this](const Path& path) { desk_.open(path); }});
}

void FilesPanel::export_picture() {
  chooser_.ask({"Export PNG", {".png"}, "world.png", [this](const Path& path) {
                  desk_.export_picture(path, viewport_);
                }});
}

void FilesPanel::add_plugin() {
  chooser_.ask({.title = "Add a plugin", .extensions = {".rhai"}, .take = [this](const Path& path) {
                  desk_.open(path);
                }});
}

}  // namespace pokeable::desktop
