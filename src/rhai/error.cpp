#include "rhai/error.h"

namespace pokeable::rhai {

std::string describe(const Error& error, std::string_view file) {
  std::string text(file);
  if (error.line > 0) {
    text += ':' + std::to_string(error.line) + ':' + std::to_string(error.column);
  }
  return text + ": " + error.cause;
}

}  // namespace pokeable::rhai
