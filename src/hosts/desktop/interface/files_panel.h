// The buttons and keys that save, open and share worlds, and add plugins.
#pragma once

#include "hosts/desktop/interface/file_chooser.h"
#include "hosts/desktop/interface/widgets.h"
#include "hosts/desktop/window/world_desk.h"

namespace pokeable::desktop {

class FilesPanel {
 public:
  FilesPanel(WorldDesk& desk, FileChooser& chooser, const Viewport& viewport)
      : desk_(desk), chooser_(chooser), viewport_(viewport) {}

  void fill(Widgets& widgets, Box& rest);
  void key(const std::string& chord);

 private:
  struct Action {
    const char* label;
    const char* chord;
    void (FilesPanel::*run)();
  };

  static std::span<const Action> actions();
  void save();
  void open();
  void copy() { desk_.copy_as_text(); }
  void paste() { desk_.paste(); }
  void export_picture();
  void add_plugin();

  WorldDesk& desk_;
  FileChooser& chooser_;
  const Viewport& viewport_;
};

}  // namespace pokeable::desktop
