// Runs a program's functions, one call at a time and each within the limits.
//
// A call sees the variables that the top level left, and nothing that it does outlasts it. So the same
// arguments and the same answers from the host always give the same result.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>

#include "rhai/error.h"
#include "rhai/limits.h"
#include "rhai/program.h"
#include "rhai/value.h"

namespace pokeable::rhai {

class Machine;

class Runner {
 public:
  explicit Runner(std::shared_ptr<const Program> program, const Limits& limits = {});
  Runner(Runner&& other) noexcept;
  Runner& operator=(Runner&& other) noexcept;
  ~Runner();

  /// What the host's functions are given.
  void set_context(void* context);
  /// Hears each line from `print` and `debug`.
  void on_print(std::function<void(std::string_view)> listener);

  /// Runs the statements outside any function, afresh. Do so before the first call.
  bool run_top_level();
  /// False on an error, after which the runner is still usable.
  bool call(FunctionId function, std::span<const Value> arguments);

  /// The value of the last run or call, or `()` if it failed.
  const Value& result() const;
  /// Why the last run or call failed, if it did.
  const Error& error() const;
  /// How many operations the last run or call used.
  std::uint64_t operations() const;

 private:
  std::unique_ptr<Machine> machine_;
};

}  // namespace pokeable::rhai
