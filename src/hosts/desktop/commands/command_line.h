// Reads the command line, and does what it says.
#pragma once

namespace pokeable::desktop {

/// Throws a `Failure` for bad usage, as the commands do for bad input.
void run_command_line(int argument_count, const char* const* arguments);

}  // namespace pokeable::desktop
