#include "hosts/desktop/interface/file_chooser.h"

#include <SDL.h>

#include <algorithm>

#include "hosts/desktop/interface/buttons.h"

namespace pokeable::desktop {
namespace {

namespace fs = std::filesystem;

constexpr glm::vec2 largest_size{560.0f, 460.0f};
constexpr float line_height = 28.0f;
constexpr float button_height = 34.0f;

Path with_home(const std::string& name) {
  const char* home = SDL_getenv("HOME");
  const bool is_at_home = home != nullptr && (name == "~" || name.starts_with("~/"));
  return is_at_home ? home + name.substr(1) : name;
}

}  // namespace

void FileChooser::ask(FileQuestion question, const Path& folder) {
  question_ = std::move(question);
  enter(folder.empty() ? folder_ : folder);
  set_name(question_->suggested_name);
}

void FileChooser::set_name(const std::string& name) {
  name_ = name;
  ++name_revision_;
  wants_focus_ = true;
}

void FileChooser::enter(const Path& folder) {
  std::error_code error;
  folder_ = fs::weakly_canonical(fs::absolute(folder, error), error);
  entries_.clear();
  to_replace_.clear();
  for (fs::directory_iterator entry(folder_, error); entry != fs::directory_iterator();
       entry.increment(error)) {
    std::error_code ignored;
    const Entry found{!entry->is_directory(ignored), entry->path().filename().string()};
    const bool is_wanted =
        !found.is_file || std::ranges::count(question_->extensions, extension_of(entry->path())) > 0;
    if (is_wanted && !found.name.starts_with('.')) entries_.push_back(found);
  }
  note_ = error ? error.message() : "";
  std::ranges::sort(entries_);
  if (folder_.has_relative_path()) entries_.insert(entries_.begin(), {false, ".."});
}

void FileChooser::confirm() {
  if (!question_ || name_.empty()) return;
  std::error_code ignored;
  Path path = folder_ / with_home(name_);
  if (is_directory(path, ignored)) {
    enter(path);
    return set_name(question_->suggested_name);
  }
  if (is_saving() && !path.has_extension()) path += question_->extensions.front();
  if (is_saving() && exists(path, ignored) && path != to_replace_) {
    to_replace_ = path;
    note_ = path.filename().string() + " is there already.";
    return set_name(name_);
  }
  std::exchange(question_, std::nullopt)->take(path);
}

void FileChooser::draw(Painter& paint, const Box& window) {
  if (!question_) return;
  paint.region("chooser", window, [&] {
    paint.fill(window, faded(black, 0.5f));
    const Box sheet = Box::around(window.middle(), glm::min(largest_size, window.size() - 24.0f));
    paint.card(sheet, 20.0f, 34.0f);
    Box inside = sheet.inset(18.0f, 14.0f);
    paint.text(Face::heading, question_->title, inside.cut_top(26.0f), paint.colours.ink);
    paint.text(Face::small, folder_.string(), inside.cut_top(20.0f, 6.0f), paint.colours.faint_ink);
    const Box answer = inside.cut_bottom(button_height + 4.0f).cut_top(button_height);
    paint.text(Face::small, note_, inside.cut_bottom(24.0f), paint.colours.accent_ink);
    paint.fill(inside, paint.colours.raised, 12.0f);
    paint.scrolling(inside.inset(2.0f, 6.0f), 8.0f, [&](Box& rest) { fill_list(paint, rest); });
    draw_answer(paint, answer);
  });
}

void FileChooser::fill_list(Painter& paint, Box& rest) {
  for (const Entry& entry : entries_) {
    Box line = rest.cut_top(line_height);
    if (!paint.is_in_view(line)) continue;
    const Touch touch = paint.touch("file:" + entry.name, line);
    const bool is_picked = entry.is_file && entry.name == name_;
    const Colour ink = is_picked || touch.is_hovered ? paint_pickable(paint, line, 8.0f, touch, is_picked)
                                                     : paint.colours.ink;
    paint.icon(entry.is_file ? icons::document : icons::folder, line.cut_left(32.0f).middle(), 18.0f, ink);
    paint.text(Face::body, entry.name, line, ink);
    if (!touch.is_clicked) continue;
    paint.later([this, entry, is_picked] {
      if (!entry.is_file) return enter(folder_ / entry.name);
      is_picked ? confirm() : set_name(entry.name);
    });
  }
}

void FileChooser::draw_answer(Painter& paint, Box row) {
  const char* verb = !is_saving() ? "Open" : to_replace_.empty() ? "Save" : "Replace";
  const bool is_pressed = solid_button(paint, "confirm", row.cut_right(84.0f, 6.0f), {.label = verb});
  if (chip(paint, "cancel", row.cut_right(72.0f, 6.0f), {.label = "Cancel"}))
    paint.later([this] { cancel(); });
  const TextBoxOutcome typing = paint.text_box("name:" + std::to_string(name_revision_), row, name_, false,
                                               std::exchange(wants_focus_, false));
  if (typing.has_changed && !std::exchange(to_replace_, {}).empty()) note_.clear();
  if (is_pressed || typing.is_entered) paint.later([this] { confirm(); });
}

}  // namespace pokeable::desktop
