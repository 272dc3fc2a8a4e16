// Notices when a script is saved: any .rhai file in some folders, and some single files.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "hosts/desktop/files/disk.h"

namespace pokeable::desktop {

class ScriptWatcher {
 public:
  /// The folders need not exist. The scripts that are in them now count as known.
  explicit ScriptWatcher(std::vector<Path> folders);

  /// In the order of the folders, and then of the names.
  std::vector<Path> scripts_in_folders() const;
  void watch(const Path& file);

  /// The scripts that are new or have changed. An editor may write in several goes, so each is reported only
  /// once it is the same as at the last call.
  std::vector<Path> take_saved();

 private:
  struct Stamp {
    std::filesystem::file_time_type time;
    std::uintmax_t size = 0;
    bool operator==(const Stamp&) const = default;
  };

  struct Record {
    Stamp seen;
    Stamp reported;
  };

  static std::optional<Stamp> stamp_of(const Path& file);

  std::vector<Path> folders_;
  std::map<Path, Record> records_;
};

}  // namespace pokeable::desktop
