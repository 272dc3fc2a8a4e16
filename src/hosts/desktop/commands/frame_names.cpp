#include "hosts/desktop/commands/frame_names.h"

#include <algorithm>

namespace pokeable::desktop {

FrameNames::FrameNames(const Path& output) : folder_(output.parent_path()) {
  const std::string name = output.filename().string();
  const std::size_t percent = name.find('%');
  const std::size_t letter = name.find_first_not_of("0123456789", percent + 1);
  if (percent != std::string::npos && letter != std::string::npos && name[letter] == 'd') {
    before_ = name.substr(0, percent);
    digits_ = letter > percent + 1 ? name[letter - 1] - '0' : 1;
    after_ = name.substr(letter + 1);
  } else if (extension_of(output) == ".png") {
    before_ = output.stem().string() + "-";
    after_ = output.extension().string();
  } else {
    folder_ = output;
  }
}

Path FrameNames::of_frame(int frame) const {
  const std::string number = std::to_string(frame);
  const std::string zeros(digits_ - std::min(digits_, number.size()), '0');
  return folder_ / (before_ + zeros + number + after_);
}

}  // namespace pokeable::desktop
