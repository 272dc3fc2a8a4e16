#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

namespace pokeable {

/// Makes the fuzzer report the input.
inline void require(bool condition, std::string_view complaint) {
  if (condition) return;
  std::fprintf(stderr, "%s\n", std::string(complaint).c_str());
  std::abort();
}

}  // namespace pokeable
