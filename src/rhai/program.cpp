#include "rhai/program.h"

#include "rhai/machine/bytecode.h"

namespace pokeable::rhai {

Program::Program(Bytecode bytecode) : bytecode_(std::make_unique<const Bytecode>(std::move(bytecode))) {}
Program::~Program() = default;

std::optional<FunctionId> Program::find_function(std::string_view name, int arity) const {
  const int index = find_script_function(*bytecode_, name, arity);
  if (index < 0 || bytecode_->functions[index].is_private) return std::nullopt;
  return static_cast<FunctionId>(index);
}

}  // namespace pokeable::rhai
