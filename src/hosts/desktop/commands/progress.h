// Long work on the command line: a bar on the standard error if that is a terminal, and a stop on Ctrl-C.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace pokeable::desktop {

/// From now on, Ctrl-C or a request to terminate is only noted, so that it cuts no write short. A second one
/// ends the program.
void defer_interruptions();

class Progress {
 public:
  /// `unit` is plural. It defers interruptions until `report`.
  Progress(std::int64_t total, std::string unit);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { erase(); }

  /// After an interruption this throws a `Failure`, which says how far the work had got and then `outcome`.
  void report(std::int64_t done, const char* outcome);
  /// Makes way for a line of text. The next report draws the bar again.
  void erase();

 private:
  using Clock = std::chrono::steady_clock;

  std::string count_text(std::int64_t done) const;

  std::int64_t total_;
  std::string unit_;
  bool is_watched_;
  bool is_drawn_ = false;
  Clock::time_point start_ = Clock::now();
  Clock::time_point drawn_ = start_;
};

}  // namespace pokeable::desktop
