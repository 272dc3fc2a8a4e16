// The functions that a host lends to its scripts.
#pragma once

#include <string_view>

#include "rhai/value.h"

namespace pokeable::rhai {

/// The runner checks the arguments' types before each call, so a host function never fails. A script's own
/// function of the same name and arity hides it. Arguments that do not fit go to the next host function of
/// that name, and then to the built-in one.
struct HostFunction {
  std::string_view name;
  /// A letter for each parameter: `i` integer, `f` float, `b` boolean, `s` string, `?` anything.
  std::string_view parameters;
  /// `context` is what `Runner::set_context` was given. It must not call back into the same runner.
  Value (*call)(void* context, const Value* arguments);
  /// It changes nothing, and its answers hold until the top level runs again. So a call whose arguments are
  /// literals need be made only once.
  bool is_steady = false;
};

}  // namespace pokeable::rhai
