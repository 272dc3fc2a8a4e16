#include <cstdio>
#include <new>

#include "hosts/desktop/base/failure.h"
#include "hosts/desktop/base/system.h"
#include "hosts/desktop/commands/command_line.h"

int main(int argument_count, char** arguments) {
  using namespace pokeable::desktop;
  survive_size_limits();
  try {
    run_command_line(argument_count, arguments);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) throw Failure("the output cannot be written");
    return 0;
  } catch (const Failure& failure) {
    complain(failure.what());
    return static_cast<int>(failure.status());
  } catch (const std::bad_alloc&) {
    complain("there is not enough memory");
  } catch (const std::exception& error) {
    complain(error.what());
  }
  return static_cast<int>(ExitStatus::bad_input);
}
