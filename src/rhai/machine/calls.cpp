// The machine's calls: by name, and through function pointers.
#include <algorithm>

#include "rhai/library/library.h"
#include "rhai/machine/machine.h"

namespace pokeable::rhai {
namespace {

constexpr int operations_per_entry = 2;
constexpr int operations_per_built_in = 2;
/// For what needs memory of its own.
constexpr int operations_per_object = 4;
constexpr int operations_per_pointer_call = 2;
constexpr int operations_per_late_link = 100;

}  // namespace

Value Machine::call(const CallSite& site, Value* arguments) {
  Value* const end = arguments + site.arguments;
  if (site.style == CallStyle::method) {
    if (const Value* held = arguments->find(site.name); held != nullptr && held->is_function()) {
      free_ = end;
      return call_pointer(Value(*held), {arguments + 1, end}, arguments);
    }
    if (site.method >= 0) return enter(bytecode_.functions[site.method], {arguments + 1, arguments});
  } else if (site.function >= 0) {
    return enter(bytecode_.functions[site.function], {arguments, nullptr});
  }

  for (const Overload& overload : site.overloads) {
    if (!overload.takes(arguments)) continue;
    return overload.host ? overload.host(context, arguments) : call_built_in(overload, {arguments, end});
  }
  if (site.function >= 0) {
    // Rhai has no such fallback. The function works on copies, which leaves the receiver as it was.
    std::copy(arguments, end, end);
    Value result = enter(bytecode_.functions[site.function], {end, nullptr});
    clear(end, end + site.arguments);
    return result;
  }
  if (site.style == CallStyle::property) {
    return meter_.fail({arguments->type_name(), " has no property '", site.name, "'"});
  }
  if (is_left_out(site.name)) return meter_.fail({"'", site.name, "' is not supported"});
  return meter_.fail_unknown_function(site.name, {arguments, end});
}

Value Machine::call_built_in(const Overload& overload, std::span<Value> arguments) {
  for (const Value& argument : arguments) {
    if (argument.is_string()) meter_.charge_for(argument.weight());
  }
  if (!meter_.charge(operations_per_built_in)) return {};
  free_ = arguments.data() + arguments.size();
  Value result = overload.built_in({*this, meter_, arguments});
  if (result.is_object()) {
    meter_.charge(operations_per_object);
    meter_.charge_for(result.weight());
    meter_.check_size(result.weight());
  }
  return result;
}

Value Machine::enter(const Function& function, Frame frame) {
  if (level_ >= meter_.limits().call_levels) {
    meter_.exceed(meter_.limits().call_levels, "call levels");
    return {};
  }
  constexpr int locals_per_operation = 4;
  meter_.charge(operations_per_entry + function.locals / locals_per_operation);
  ++level_;
  Value result = execute(function, frame);
  --level_;
  return result;
}

Value Machine::read_property(const CallSite& site, Value* whole) {
  if (!whole->is_map()) return call(site, whole);
  meter_.charge_for({.key_bytes = site.name.size()});
  const Value* entry = whole->find(site.name);
  return entry ? *entry : Value();
}

const Function* Machine::function_for(const FunctionPointer& pointer, std::size_t arguments) const {
  const auto parameters = static_cast<int>(pointer.bound.size() + arguments);
  const int index =
      pointer.closure >= 0 ? pointer.closure : find_script_function(bytecode_, pointer.name, parameters);
  if (index < 0 || index >= std::ssize(bytecode_.functions)) return nullptr;
  const Function& function = bytecode_.functions[index];
  if (function.parameters != parameters || std::ssize(pointer.bound) < function.captures) return nullptr;
  // The host may have kept a closure from an earlier call, whose cells are gone.
  const auto is_cell = [&](const Value& cell) { return cell.is_int() && cell.as_int() < std::ssize(cells_); };
  return std::all_of(pointer.bound.begin(), pointer.bound.begin() + function.captures, is_cell) ? &function
                                                                                                : nullptr;
}

bool Machine::takes(const Value& function, std::size_t count) {
  meter_.charge_for(function.weight());
  return function_for(function.as_function(), count) != nullptr;
}

Value Machine::call_pointer(const Value& function, std::span<const Value> arguments, Value* self) {
  const FunctionPointer& pointer = function.as_function();
  if (!meter_.charge(operations_per_pointer_call + pointer.bound.size())) return {};
  const Function* callee = function_for(pointer, arguments.size());
  if (callee == nullptr && pointer.closure >= 0) {
    return meter_.fail({"the closure does not take ", std::to_string(arguments.size()), " arguments"});
  }
  if (callee == nullptr && pointer.bound.size() + arguments.size() > most_arguments) {
    return meter_.fail({"function not found: ", pointer.name});
  }

  // A host's or built-in function takes `this` as its first argument.
  const bool lends_self = callee == nullptr && self != nullptr;
  Value* const first = free_;
  Value* end = first + lends_self;
  end = std::ranges::copy(pointer.bound, end).out;
  end = std::ranges::copy(arguments, end).out;

  Value result;
  if (callee != nullptr) {
    result = enter(*callee, {first, self});
  } else if (level_ >= meter_.limits().call_levels) {
    meter_.exceed(meter_.limits().call_levels, "call levels");
  } else {
    meter_.charge(operations_per_late_link);
    const CallSite site = link_call(bytecode_, pointer.name, static_cast<int>(end - first),
                                    lends_self ? CallStyle::method : CallStyle::function);
    if (lends_self) std::swap(*first, *self);
    ++level_;
    result = call(site, first);
    --level_;
    if (lends_self) std::swap(*first, *self);
  }
  clear(first, end);
  free_ = first;
  return result;
}

void Machine::print(std::string_view line) {
  if (listener) listener(line);
}

}  // namespace pokeable::rhai
