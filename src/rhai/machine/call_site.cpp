#include "rhai/machine/call_site.h"

#include "rhai/library/library.h"
#include "rhai/machine/bytecode.h"

namespace pokeable::rhai {
namespace {

std::uint16_t kinds_of(char letter) {
  // In the order of `Value::Kind`.
  constexpr std::string_view letters = "ubifcsamrF";
  if (letter == '?') return 0xFFFF;
  if (letter == 'n') return kinds_of('i') | kinds_of('f');
  if (letter == 't') return kinds_of('c') | kinds_of('s');
  const std::size_t kind = letters.find(letter);
  return kind == letters.npos ? 0 : 1U << kind;
}

void offer(CallSite& site, std::string_view parameters, Overload overload) {
  const bool changes_receiver = parameters.starts_with('&');
  const bool takes_more = parameters.ends_with('*');
  parameters = parameters.substr(changes_receiver, parameters.size() - changes_receiver - takes_more);
  const auto count = static_cast<int>(parameters.size());
  if (site.arguments < count || (site.arguments > count && !takes_more)) return;
  // A property only reads.
  if ((changes_receiver || takes_more) && site.style == CallStyle::property) return;

  for (const char letter : parameters) {
    overload.kinds.push_back(kinds_of(letter));
  }
  site.overloads.push_back(std::move(overload));
  site.may_change_receiver |= changes_receiver;
  site.may_run_script |= parameters.find('F') != parameters.npos;
}

}  // namespace

int find_script_function(const Bytecode& bytecode, std::string_view name, int parameters) {
  const auto namesakes = bytecode.function_names.find(name);
  if (namesakes == bytecode.function_names.end()) return -1;
  for (const int index : namesakes->second) {
    if (bytecode.functions[index].parameters == parameters) return index;
  }
  return -1;
}

CallSite link_call(const Bytecode& bytecode, std::string_view name, int arguments, CallStyle style) {
  CallSite site{std::string(name), arguments, style};
  if (style == CallStyle::method) site.method = find_script_function(bytecode, name, arguments - 1);
  if (style != CallStyle::property) {
    site.function = find_script_function(bytecode, name, arguments);
    for (const LentFunction& lent : bytecode.host_functions) {
      if (lent.name == name) offer(site, lent.parameters, {.host = lent.call, .is_steady = lent.is_steady});
    }
  }
  site.starts_with_host = style == CallStyle::function && site.function < 0 && !site.overloads.empty();
  site.may_run_script |= site.method >= 0 || site.function >= 0;

  for (const auto subject : {general_functions, number_functions, string_functions, array_functions,
                             visiting_functions, map_functions}) {
    for (const BuiltIn& built_in : subject()) {
      if (built_in.name == name) offer(site, built_in.parameters, {.built_in = built_in.call});
    }
  }
  return site;
}

}  // namespace pokeable::rhai
