// With --hooks, each line of the standard input is `[NAME, ARGUMENT...]` in JSON, and each is answered on the
// standard output with `{"value": …}` or `{"error": …}`.
#pragma once

#include <functional>
#include <string>

#include "engine/toy/value.h"

namespace pokeable::desktop {

class HookLine {
 public:
  using Hook = std::function<Result(const std::string& name, const Value& arguments)>;

  /// Answers the lines that have arrived, and never waits.
  void serve(const Hook& hook);

 private:
  std::string unread_;
};

}  // namespace pokeable::desktop
