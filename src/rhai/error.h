// Why a script was refused or stopped, and where.
#pragma once

#include <string>
#include <string_view>

namespace pokeable::rhai {

struct Error {
  /// From 1, or 0 if the error has no place.
  int line = 0;
  /// From 1, in characters.
  int column = 0;
  std::string cause;
};

/// "file:line:column: cause", or "file: cause" for an error with no place.
std::string describe(const Error& error, std::string_view file);

}  // namespace pokeable::rhai
