// The machine's changes to variables and their parts.
//
// A part is taken out of its whole, changed and put back, so that it is not shared meanwhile and needs no
// copy. Where a script might look in between, or the variable is constant, the change is made to a copy.
#include "rhai/machine/machine.h"
#include "rhai/values/indexing.h"

namespace pokeable::rhai {
namespace {

constexpr int operations_per_key = 3;
constexpr int operations_per_late_property = 100;

}  // namespace

struct Machine::Descent {
  const Place& place;
  Operator op;
  /// The other operands follow them.
  Value* keys;
  bool works_on_copy;
  Value result;
};

Value* Machine::home_of(const Variable& variable, Frame frame) {
  switch (variable.home) {
    case Variable::Home::local:
      return &frame.locals[variable.index];
    case Variable::Home::cell_in_local:
      return &cells_[static_cast<std::size_t>(frame.locals[variable.index].as_int())];
    case Variable::Home::cell:
      return &cells_[variable.index];
    default:
      if (frame.self == nullptr)
        meter_.fail({"'this' is bound only in a function that is called as a method"});
      return frame.self;
  }
}

Value Machine::change(const Place& place, Operator op, Frame frame, Value* keys) {
  const Variable& variable = place.variable;
  Value* home = home_of(variable, frame);
  if (home == nullptr || !meter_.charge(operations_per_key * place.keys)) return {};
  const bool is_cell =
      variable.home == Variable::Home::cell || variable.home == Variable::Home::cell_in_local;
  const bool may_run_script = place.site >= 0 && bytecode_.sites[place.site].may_run_script;
  Descent descent{place, op, keys, variable.is_constant || (is_cell && may_run_script)};

  const Value before = descent.works_on_copy ? *home : Value();
  Value whole = descent.works_on_copy ? Value(before) : std::move(*home);
  descend(whole, 0, descent);
  if (descent.works_on_copy && whole.is_identical_to(before)) return std::move(descent.result);
  if (variable.is_constant) return meter_.fail({"a constant cannot be changed"});

  home = home_of(variable, frame);  // The cells may have moved.
  if (is_cell) mark_changed(home - cells_.data());
  *home = std::move(whole);
  return std::move(descent.result);
}

void Machine::descend(Value& whole, int level, Descent& descent) {
  const Place& place = descent.place;
  if (whole.is_unit() && (place.optional_links >> level & 1) != 0) return;
  if (level == place.keys) return arrive(whole, descent);

  const Value& key = descent.keys[level];
  if (level + 1 == place.keys && place.site < 0 && descent.op == Operator::none) {
    return write_part(meter_, whole, key, std::move(descent.keys[place.keys]));
  }
  Value part;
  if (key.is_string() && !whole.is_map()) {
    meter_.charge(operations_per_late_property);
    Value receiver = whole;
    part = call(link_call(bytecode_, key.as_string(), 1, CallStyle::property), &receiver);
  } else {
    part = read_part(meter_, whole, key);
  }
  if (meter_.has_failed()) return;

  const bool takes_out =
      !descent.works_on_copy && part.is_object() && (whole.is_map() || (whole.is_array() && key.is_int()));
  if (takes_out) write_part(meter_, whole, key, Value());
  const Value before = takes_out ? Value() : part;
  descend(part, level + 1, descent);
  if (takes_out || !part.is_identical_to(before)) write_part(meter_, whole, key, std::move(part));
}

void Machine::arrive(Value& target, Descent& descent) {
  Value* const operands = descent.keys + descent.place.keys;
  if (descent.place.site >= 0) {
    std::swap(*operands, target);
    descent.result = call(bytecode_.sites[descent.place.site], operands);
    std::swap(*operands, target);
  } else if (descent.op == Operator::none) {
    target = std::move(*operands);
  } else {
    apply_compound(meter_, descent.op, target, std::move(*operands));
  }
}

}  // namespace pokeable::rhai
