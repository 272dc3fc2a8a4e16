#include "hosts/desktop/base/failure.h"

#include <algorithm>
#include <cstdio>

namespace pokeable::desktop {

void complain(std::string_view message) {
  std::string line(message);
  std::ranges::replace_if(line, [](unsigned char letter) { return letter < ' ' || letter == '\x7f'; }, ' ');
  std::fprintf(stderr, "pokeable: %s\n", line.c_str());
}

}  // namespace pokeable::desktop
