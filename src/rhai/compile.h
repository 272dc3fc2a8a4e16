// Turns the text of a Rhai script into a program.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "rhai/error.h"
#include "rhai/host.h"
#include "rhai/limits.h"
#include "rhai/program.h"

namespace pokeable::rhai {

struct Compiled {
  /// Null if the script was refused.
  std::shared_ptr<const Program> program;
  Error error;
};

/// `source` is UTF-8, as from `decode_source`. The program keeps no reference to either argument. As in Rhai,
/// an unknown function or variable is an error only once it is reached.
Compiled compile(std::string_view source, std::span<const HostFunction> host, const Limits& limits = {});

}  // namespace pokeable::rhai
