#include "hosts/desktop/base/system.h"

#include <SDL.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <memory>
#include <string_view>

#include "hosts/desktop/base/failure.h"

namespace pokeable::desktop {

bool is_terminal(std::FILE* stream) {
  return isatty(fileno(stream)) == 1;
}

bool flush_to_disk(std::FILE* file) {
  return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
}

void survive_size_limits() {
  std::signal(SIGXFSZ, SIG_IGN);
}

void exit_on_interrupt() {
  std::signal(SIGINT, [](int /*signal*/) {
    constexpr std::string_view line = "pokeable: stopped\n";
    [[maybe_unused]] const auto written = write(STDERR_FILENO, line.data(), line.size());
    _exit(static_cast<int>(ExitStatus::interrupted));
  });
}

std::string take_waiting_input() {
  std::string input;
  std::array<char, 4096> chunk{};
  for (pollfd source{.fd = STDIN_FILENO, .events = POLLIN}; poll(&source, 1, 0) > 0;) {
    const ssize_t count = read(STDIN_FILENO, chunk.data(), chunk.size());
    if (count <= 0) break;
    input.append(chunk.data(), count);
  }
  return input;
}

// On Linux, SDL's folder is the one for data rather than for configuration.
std::filesystem::path configuration_folder() {
  if (std::string_view(SDL_GetPlatform()) != "Linux") {
    const std::unique_ptr<char, decltype(&SDL_free)> path(SDL_GetPrefPath(nullptr, "pokeable"), SDL_free);
    return path ? path.get() : "";
  }
  const auto variable = [](const char* name) {
    const char* value = SDL_getenv(name);
    return std::filesystem::path(value != nullptr ? value : "");
  };
  if (variable("XDG_CONFIG_HOME").is_absolute()) return variable("XDG_CONFIG_HOME") / "pokeable";
  return variable("HOME").empty() ? "" : variable("HOME") / ".config" / "pokeable";
}

QuietErrors::QuietErrors() : kept_(dup(STDERR_FILENO)) {
  const int nowhere = open("/dev/null", O_WRONLY);
  if (kept_ >= 0) dup2(nowhere, STDERR_FILENO);
  close(nowhere);
}

QuietErrors::~QuietErrors() {
  dup2(kept_, STDERR_FILENO);
  close(kept_);
}

}  // namespace pokeable::desktop
