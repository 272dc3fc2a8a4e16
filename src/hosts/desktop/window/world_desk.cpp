#include "hosts/desktop/window/world_desk.h"

#include <SDL.h>

#include <glm/glm.hpp>
#include <memory>

#include "hosts/desktop/base/failure.h"
#include "hosts/desktop/base/toys.h"
#include "hosts/desktop/files/world_text.h"

namespace pokeable::desktop {

WorldDesk::WorldDesk(Toy& toy, const Canvas& canvas, std::vector<Path> plugin_folders, bool resumes)
    : toy_(toy), canvas_(canvas), watcher_(std::move(plugin_folders)) {
  if (resumes) autosave_.restore();
  supply_folder_plugins(true);
}

void WorldDesk::attempt(const std::function<void()>& action) {
  ++attempts_;
  try {
    action();
  } catch (const Failure& failure) {
    toy_.toasts().warn(failure.what());
  }
}

void WorldDesk::supply_folder_plugins(bool replaces) {
  for (const Path& script : watcher_.scripts_in_folders()) {
    attempt([&] {
      command(toy_, "supplyPlugin", {Value(), script.filename().string(), replaces},
              bytes_of(read_file(script)));
    });
  }
}

void WorldDesk::take(const InputFile& file) {
  // One with a mistake in it is watched too, so that it loads once that is mended.
  if (file.kind == FileKind::plugin) watcher_.watch(file.path);
  open_input(toy_, file, file.path.filename().string());
  if (file.kind != FileKind::world) return;
  world_path_ = file.path;
  supply_folder_plugins(false);
}

void WorldDesk::open_at_start(std::span<const InputFile> files) {
  for (const InputFile& file : files) {
    attempt([&] { take(file); });
  }
  if (!files.empty()) autosave_.disown();
}

void WorldDesk::open(const Path& path) {
  attempt([&] { take(read_input(path)); });
}

void WorldDesk::paste() {
  attempt([&] {
    const std::unique_ptr<char, decltype(&SDL_free)> text(SDL_GetClipboardText(), SDL_free);
    const std::optional<std::string> file = from_world_text(text ? text.get() : "");
    if (!file) throw Failure("The clipboard holds no link to a world, and no world as text.");
    take({.contents = *file});
  });
}

void WorldDesk::save(const Path& path) {
  attempt([&] {
    write_file(path, command(toy_, "save").string());
    world_path_ = path;
    toy_.toasts().announce("Saved " + path.filename().string() + ".");
  });
}

void WorldDesk::export_picture(const Path& path, const Viewport& viewport) {
  attempt([&] {
    const Value state = command(toy_, "state");
    const Value first_middle = command(toy_, "project", {0, 0});
    const double cell_size = command(toy_, "inspect")["cellSize"].number();
    const auto pixel_at = [&](glm::dvec2 cell) {
      const glm::dvec2 point =
          glm::dvec2(first_middle[0].number(), first_middle[1].number()) + (cell - 0.5) * cell_size;
      return glm::ivec2(glm::round(point * glm::dvec2(canvas_.size()) / glm::dvec2(viewport.css_size)));
    };
    const glm::ivec2 start = glm::clamp(pixel_at({0.0, 0.0}), glm::ivec2(0), canvas_.size() - 1);
    const glm::ivec2 end =
        glm::clamp(pixel_at({state["width"].number(), state["height"].number()}), start + 1, canvas_.size());
    write_file(path, encode_png(canvas_.read(start, end - start)));
    toy_.toasts().announce("Saved " + path.filename().string() + ".");
  });
}

void WorldDesk::copy_as_text() {
  attempt([&] {
    if (SDL_SetClipboardText(to_world_text(command(toy_, "save").string()).c_str()) != 0) {
      throw Failure(std::string("The world could not be copied: ") + SDL_GetError());
    }
    toy_.toasts().announce("Copied. The page can paste it too.");
  });
}

void WorldDesk::reload_saved_scripts() {
  for (const Path& script : watcher_.take_saved()) {
    attempt([&] {
      command(toy_, "loadPlugin", {Value(), script.filename().string()}, bytes_of(read_file(script)));
    });
  }
}

}  // namespace pokeable::desktop
