// All the ways by which a world, a plugin or a picture enters or leaves the window. What goes wrong becomes
// one of the toy's warnings, and leaves the world as it was.
#pragma once

#include <functional>
#include <span>

#include "hosts/desktop/files/autosave.h"
#include "hosts/desktop/files/opening.h"
#include "hosts/desktop/files/script_watcher.h"
#include "hosts/desktop/graphics/canvas.h"

namespace pokeable::desktop {

class WorldDesk {
 public:
  /// Brings back the last world if `resumes`, and adds the folders' plugins.
  WorldDesk(Toy& toy, const Canvas& canvas, std::vector<Path> plugin_folders, bool resumes);

  /// For those on the command line, which the autosave leaves alone until they are changed.
  void open_at_start(std::span<const InputFile> files);
  void open(const Path& path);
  void paste();

  void save(const Path& path);
  /// As much of the world as is in view.
  void export_picture(const Path& path, const Viewport& viewport);
  void copy_as_text();
  /// Where the world was last opened from or saved to. It may be empty.
  const Path& world_path() const { return world_path_; }

  void reload_saved_scripts();
  void autosave() { autosave_.save(); }
  /// Goes up when the warnings so far are out of date.
  int attempts() const { return attempts_; }

 private:
  void attempt(const std::function<void()>& action);
  void take(const InputFile& file);
  void supply_folder_plugins(bool replaces);

  Toy& toy_;
  const Canvas& canvas_;
  Autosave autosave_{toy_};
  ScriptWatcher watcher_;
  Path world_path_;
  int attempts_ = 0;
};

}  // namespace pokeable::desktop
