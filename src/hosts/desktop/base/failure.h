// How the desktop program gives up. `main` prints the message as one line, and exits with the status.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace pokeable::desktop {

enum class ExitStatus : std::uint8_t { bad_input = 1, bad_usage = 2, interrupted = 130 };

class Failure : public std::runtime_error {
 public:
  explicit Failure(const std::string& message, ExitStatus status = ExitStatus::bad_input)
      : std::runtime_error(message), status_(status) {}

  ExitStatus status() const { return status_; }

 private:
  ExitStatus status_;
};

/// Writes "pokeable: MESSAGE" to the standard error. A script or a file's name may be in it, so line breaks
/// and a terminal's control codes become spaces.
void complain(std::string_view message);

}  // namespace pokeable::desktop
