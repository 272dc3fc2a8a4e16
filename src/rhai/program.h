// A compiled script. It never changes, so runners may share it, but only on one thread: its constants count
// their references without locks.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

namespace pokeable::rhai {

struct Bytecode;

enum class FunctionId : std::uint32_t {};

class Program {
 public:
  explicit Program(Bytecode bytecode);
  ~Program();

  /// The script's function of that name and number of parameters, unless it is private.
  std::optional<FunctionId> find_function(std::string_view name, int arity) const;

  const Bytecode& bytecode() const { return *bytecode_; }

 private:
  std::unique_ptr<const Bytecode> bytecode_;
};

}  // namespace pokeable::rhai
