// Remembers a toy's settings, in the same record as the page's: those that differ from their defaults, by
// name. A toy that marks none as stored has all kept but Pause, Cinema and Slow motion.
#pragma once

#include <map>
#include <string>

#include "hosts/desktop/base/toys.h"

namespace pokeable::desktop {

class StoredSettings {
 public:
  /// Gives the toy what is stored.
  StoredSettings(Toy& toy, std::string_view toy_name);

  /// Writes only what has changed, so that another window's settings, and a later release's, stay as they
  /// are.
  void save();

 private:
  std::vector<const Control*> settings() const;

  Toy& toy_;
  std::string name_;
  /// Each setting's value when it was last read or written.
  std::map<std::string, double> known_;
};

}  // namespace pokeable::desktop
