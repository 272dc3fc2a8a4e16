#include "rhai/compile.h"

#include "rhai/generator/generator.h"
#include "rhai/syntax/parser.h"

namespace pokeable::rhai {

Compiled compile(std::string_view source, std::span<const HostFunction> host, const Limits& limits) {
  if (source.size() > limits.source_bytes) {
    return {.error = {.cause = join(
                          {"over the limit of ", std::to_string(limits.source_bytes), " bytes of script"})}};
  }
  Tree tree;
  if (const std::optional<Error> error = Parser(source, limits, tree).parse_script())
    return {.error = *error};

  Bytecode bytecode;
  for (const HostFunction& function : host) {
    bytecode.host_functions.push_back(
        {std::string(function.name), std::string(function.parameters), function.call, function.is_steady});
  }
  if (const std::optional<Error> error = Generator(tree, limits, bytecode).generate())
    return {.error = *error};
  return {.program = std::make_shared<const Program>(std::move(bytecode))};
}

}  // namespace pokeable::rhai
