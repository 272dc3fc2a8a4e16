// The functions that a call may reach, found once by their name and their number of arguments.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rhai/host.h"
#include "rhai/library/built_in.h"

namespace pokeable::rhai {

struct Bytecode;

/// A host function, with its own copy of the text.
struct LentFunction {
  std::string name;
  std::string parameters;
  decltype(HostFunction::call) call;
  bool is_steady;
};

/// A host function or else a built-in one.
struct Overload {
  /// For each parameter, a bit for each kind of value that it takes.
  std::vector<std::uint16_t> kinds;
  decltype(HostFunction::call) host = nullptr;
  decltype(BuiltIn::call) built_in = nullptr;
  bool is_steady = false;

  bool takes(const Value* arguments) const {
    for (const std::uint16_t allowed : kinds) {
      if ((allowed >> static_cast<int>(arguments++->kind()) & 1) == 0) return false;
    }
    return true;
  }
};

enum class CallStyle : std::uint8_t { function, method, property };

struct CallSite {
  std::string name;
  /// A method's receiver counts.
  int arguments = 0;
  CallStyle style = CallStyle::function;
  /// The script's function that takes all the arguments, or -1.
  int function = -1;
  /// The script's function that takes the receiver as `this`, or -1.
  int method = -1;
  std::vector<Overload> overloads;
  /// Nothing comes before the first overload, which is the host's.
  bool starts_with_host = false;
  bool may_change_receiver = false;
  bool may_run_script = false;
};

/// The script's function of that name and number of parameters, or -1.
int find_script_function(const Bytecode& bytecode, std::string_view name, int parameters);

CallSite link_call(const Bytecode& bytecode, std::string_view name, int arguments, CallStyle style);

}  // namespace pokeable::rhai
