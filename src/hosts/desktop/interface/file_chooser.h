// Asks which file to open, or where to save one. SDL has no dialog of the system's.
#pragma once

#include "hosts/desktop/files/disk.h"
#include "hosts/desktop/interface/painter.h"

namespace pokeable::desktop {

struct FileQuestion {
  std::string title;
  /// The files to list. When saving, a name with no extension gets the first.
  std::vector<std::string> extensions;
  /// Given only when saving.
  std::string suggested_name;
  std::function<void(const Path&)> take;
};

class FileChooser {
 public:
  /// It starts in `folder`, or with none, where it last was.
  void ask(FileQuestion question, const Path& folder = {});
  void cancel() { question_.reset(); }
  bool is_open() const { return question_.has_value(); }

  /// It covers the whole window.
  void draw(Painter& paint, const Box& window);

 private:
  struct Entry {
    bool is_file = false;
    std::string name;
    auto operator<=>(const Entry&) const = default;
  };

  bool is_saving() const { return !question_->suggested_name.empty(); }
  void enter(const Path& folder);
  void fill_list(Painter& paint, Box& rest);
  void draw_answer(Painter& paint, Box row);
  void set_name(const std::string& name);
  void confirm();

  std::optional<FileQuestion> question_;
  Path folder_ = ".";
  std::vector<Entry> entries_;
  std::string name_;
  /// Why the folder has no entries, or that the file is about to be replaced.
  std::string note_;
  Path to_replace_;
  /// Names the text box, which keeps its own copy of the text until it is replaced by another.
  int name_revision_ = 0;
  bool wants_focus_ = false;
};

}  // namespace pokeable::desktop
