// What numbered frames are called. They count from 0.
//
//   frames          frames/0000.png
//   cut.png         cut-0000.png
//   cut%03d.png     cut000.png
#pragma once

#include <string>

#include "hosts/desktop/files/disk.h"

namespace pokeable::desktop {

class FrameNames {
 public:
  explicit FrameNames(const Path& output);

  /// Empty for the present one.
  const Path& folder() const { return folder_; }
  Path of_frame(int frame) const;

 private:
  Path folder_;
  std::string before_;
  std::size_t digits_ = 4;
  std::string after_ = ".png";
};

}  // namespace pokeable::desktop
