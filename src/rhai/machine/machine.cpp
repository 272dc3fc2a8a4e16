#include "rhai/machine/machine.h"

#include <algorithm>

#include "rhai/utf8.h"
#include "rhai/values/text.h"

namespace pokeable::rhai {
namespace {

constexpr int operations_per_catch = 40;
constexpr std::size_t longest_cause = 400;

std::size_t stack_size(const Bytecode& bytecode, const Limits& limits) {
  // Each level may also pass arguments on through a function pointer, and the last tries to go deeper.
  return static_cast<std::size_t>(limits.call_levels + 2) * (bytecode.largest_frame + 2 * most_arguments + 2);
}

Value as_caught(const Error& error) {
  return Value::of_map({{"line", Value::of_int(error.line)},
                        {"message", Value::of_string(slice_characters(error.cause, 0, longest_cause))},
                        {"position", Value::of_int(error.column)}});
}

}  // namespace

Machine::Machine(std::shared_ptr<const Program> program, const Limits& limits)
    : program_(std::move(program)),
      bytecode_(program_->bytecode()),
      meter_(limits),
      stack_(stack_size(bytecode_, limits)),
      cells_(bytecode_.globals),
      kept_cells_(cells_),
      answers_(bytecode_.answers) {}

bool Machine::run_top_level() {
  begin();
  answers_.assign(bytecode_.answers, Value());
  kept_cells_.clear();
  cells_.assign(bytecode_.globals, Value());
  result_ = execute(bytecode_.functions[0], {stack_.data(), nullptr});
  kept_cells_ = cells_;
  return finish();
}

bool Machine::run(int function, std::span<const Value> arguments) {
  begin();
  const Function& callee = bytecode_.functions[function];
  if (std::ssize(arguments) == callee.parameters) {
    std::ranges::copy(arguments, stack_.begin());
    result_ = enter(callee, {stack_.data(), nullptr});
  } else {
    meter_.fail({"the function takes ", std::to_string(callee.parameters), " arguments"});
  }
  return finish();
}

void Machine::begin() {
  if (meter_.has_failed()) meter_.forget_failure();
  meter_.start_call();
}

bool Machine::finish() {
  if (has_changed_kept_cell_ || cells_.size() != kept_cells_.size()) {
    cells_.resize(kept_cells_.size());
    if (std::exchange(has_changed_kept_cell_, false)) cells_ = kept_cells_;
  }
  if (!meter_.has_failed()) return true;

  std::string& cause = meter_.error().cause;
  if (meter_.failure() == Meter::Failure::thrown) {
    cause = meter_.thrown().is_unit() ? "the script threw an error" : to_text(meter_.thrown());
  }
  cause.resize(offset_of_character(cause, longest_cause));
  result_ = Value();
  return false;
}

void Machine::mark_changed(std::size_t cell) {
  if (cell >= kept_cells_.size() || std::exchange(has_changed_kept_cell_, true)) return;
  meter_.charge_for({.items = kept_cells_.size()});
}

const Handler* Machine::find_handler(const Function& function, const Origin& origin, Value& caught) {
  Error& error = meter_.error();
  if (error.line == 0) {
    error.line = origin.position.line;
    error.column = origin.position.column;
  }
  if (origin.handler < 0 || meter_.failure() == Meter::Failure::limit) return nullptr;
  caught = meter_.failure() == Meter::Failure::thrown ? meter_.thrown() : as_caught(error);
  meter_.forget_failure();
  meter_.charge(operations_per_catch);
  return &function.handlers[origin.handler];
}

}  // namespace pokeable::rhai
