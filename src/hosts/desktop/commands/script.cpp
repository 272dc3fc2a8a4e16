// `pokeable script`: checks a script and runs its top level.
#include <cstdio>

#include "falling_sand/sim/plugins/script_check.h"
#include "hosts/desktop/base/failure.h"
#include "hosts/desktop/base/system.h"
#include "hosts/desktop/commands/commands.h"

namespace pokeable::desktop {

void script(const ScriptRequest& request) {
  exit_on_interrupt();
  const auto print = [](std::string_view line) {
    std::fwrite(line.data(), 1, line.size(), stdout);
    std::putchar('\n');
    std::fflush(stdout);
  };
  const falling_sand::ScriptCheck check = falling_sand::check_script(
      read_file(request.file), request.file.string(), request.most_operations, print);
  if (!check.error.empty()) throw Failure(check.error);
  for (const std::string& warning : check.warnings) {
    complain("warning: " + warning);
  }
}

}  // namespace pokeable::desktop
