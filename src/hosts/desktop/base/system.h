// The few things that neither SDL nor the standard library can do. system.cpp does them with POSIX.
#pragma once

#include <cstdio>
#include <filesystem>
#include <string>

namespace pokeable::desktop {

bool is_terminal(std::FILE* stream);

/// Returns once what has been written is on the disk. On failure it returns false, and sets `errno`.
bool flush_to_disk(std::FILE* file);

/// Makes a write past the limit on a file's size fail, rather than end the program.
void survive_size_limits();

/// Ends the program at once on Ctrl-C, for work that has nothing to tidy and cannot be asked to stop.
void exit_on_interrupt();

/// Whatever has arrived on the standard input. It never waits.
std::string take_waiting_input();

/// Where this user's settings go. It may not exist yet, and is empty if the user has no home.
std::filesystem::path configuration_folder();

/// While it lives, the standard error goes nowhere. Drivers chatter there as they look for devices.
class QuietErrors {
 public:
  QuietErrors();
  QuietErrors(const QuietErrors&) = delete;
  QuietErrors& operator=(const QuietErrors&) = delete;
  ~QuietErrors();

 private:
  int kept_;
};

}  // namespace pokeable::desktop
