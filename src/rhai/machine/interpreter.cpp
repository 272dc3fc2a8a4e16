// The machine's inner loop.
//
// Each instruction is an operation. They are paid for at the next jump or return, which is soon enough to
// stop any loop. An instruction that fails still has its usual effect on the height of the stack.
#include "rhai/machine/machine.h"
#include "rhai/utf8.h"
#include "rhai/values/comparison.h"
#include "rhai/values/indexing.h"

namespace pokeable::rhai {
namespace {

constexpr int operations_per_gathering = 6;

/// `left = left op right` for the commonest cases, and false for any other.
[[gnu::always_inline]] inline bool apply_quickly(Operator op, Value& left, const Value& right) {
  if (!left.is_int() || !right.is_int()) return false;
  const std::int64_t first = left.as_int();
  const std::int64_t second = right.as_int();
  if (op == Operator::add || op == Operator::subtract) {
    std::int64_t result = 0;
    const bool overflows = op == Operator::add ? __builtin_add_overflow(first, second, &result)
                                               : __builtin_sub_overflow(first, second, &result);
    if (!overflows) left = Value::of_int(result);
    return !overflows;
  }
  const unsigned standings = standings_of(op);
  if (standings != 0) left = Value::of_bool((compare_integers(first, second) & standings) != 0);
  return standings != 0;
}

}  // namespace

Value Machine::gather(const Instruction& instruction, Value*& top) {
  const Value* const end = top;
  Value whole;
  if (instruction.code == Code::make_array) {
    top -= instruction.index;
    whole = Value::of_array({static_cast<const Value*>(top), end});
  } else if (instruction.code == Code::make_closure) {
    top -= bytecode_.functions[instruction.index].captures;
    whole = Value::of_function({"anonymous", instruction.index, {static_cast<const Value*>(top), end}});
  } else {
    // The pattern has each value's place in the order of writing.
    const std::span<const MapEntry> pattern = bytecode_.constants[instruction.index].as_map();
    top -= pattern.size();
    std::vector<MapEntry> entries(pattern.begin(), pattern.end());
    for (MapEntry& entry : entries) {
      entry.value = top[entry.value.as_int()];
    }
    meter_.charge_for(bytecode_.constants[instruction.index].weight());
    whole = Value::of_map(std::move(entries));
  }
  clear(top, end);
  meter_.charge(operations_per_gathering);
  meter_.check_size(whole.weight());
  return whole;
}

bool Machine::take_next_item(Value* loop) {
  const Value& sequence = loop[0];
  Value& cursor = loop[1];
  Value& item = loop[2];
  const auto index = static_cast<std::size_t>(cursor.as_int());
  std::size_t next = index + 1;
  if (sequence.is_range()) {
    const std::optional<std::int64_t> number = sequence.as_range().item(cursor.as_int());
    if (!number) return false;
    item = Value::of_int(*number);
  } else if (sequence.is_array()) {
    if (index >= sequence.as_array().size()) return false;
    item = sequence.as_array()[index];
  } else if (sequence.is_string()) {
    if (index >= sequence.as_string().size()) return false;
    next = index;
    item = Value::of_char(read_character(sequence.as_string(), next));
  } else {
    meter_.fail(
        {"cannot loop over ", sequence.type_name(), sequence.is_map() ? ": use keys() or values()" : ""});
    return false;
  }
  cursor = of_size(next);
  return true;
}

Value Machine::execute(const Function& function, Frame frame) {
  const Instruction* const code = function.instructions.data();
  const Value* const constants = bytecode_.constants.data();
  Value* const locals = frame.locals;
  Value* top = locals + function.locals;
  const Instruction* next = code;
  const Instruction* unpaid = code;

  // What lies above the top holds no object, so it needs no destroying.
  const auto push = [&](const Value& value) { std::construct_at(top++, value); };
  const auto jump_to = [&](int address) {
    meter_.charge(next - unpaid);
    next = unpaid = code + address;
  };
  const auto drop_to = [&](Value* height) {
    clear(height, top);
    top = height;
  };
  const auto replace_from = [&](Value* first, Value result) {
    drop_to(first);
    std::construct_at(top++, std::move(result));
  };

  for (;;) {
    const Instruction& now = *next++;
    // Those that cannot fail `continue`.
    switch (now.code) {
      case Code::push_constant:
        push(constants[now.index]);
        continue;
      case Code::push_local:
        push(locals[now.index]);
        continue;
      case Code::push_two_locals:
        push(locals[now.slot]);
        push(locals[now.index]);
        continue;
      case Code::push_variable: {
        const Value* home = home_of(bytecode_.places[now.index].variable, frame);
        *top++ = home ? *home : Value();
        break;
      }
      case Code::store_local:
        locals[now.index] = std::move(*--top);
        continue;
      case Code::store_global:
        cells_[now.index] = std::move(*--top);
        continue;
      case Code::make_cell:
        cells_.push_back(std::exchange(locals[now.index], of_size(cells_.size())));
        continue;
      case Code::drop:
        drop_to(top - now.index);
        continue;
      case Code::drop_beneath:
        replace_from(top - 1 - now.index, std::move(top[-1]));
        continue;
      case Code::make_array:
      case Code::make_map:
      case Code::make_closure: {
        Value* rest = top;
        Value whole = gather(now, rest);
        top = rest;
        *top++ = std::move(whole);
        break;
      }

      case Code::unary:
        top[-1] = apply_unary(meter_, now.op, top[-1]);
        break;
      case Code::binary:
        if (!apply_quickly(now.op, top[-2], top[-1]))
          top[-2] = apply_binary(meter_, now.op, top[-2], top[-1]);
        *--top = Value();
        break;
      case Code::binary_constant:
        if (apply_quickly(now.op, top[-1], constants[now.index])) continue;
        top[-1] = apply_binary(meter_, now.op, top[-1], constants[now.index]);
        break;
      case Code::append_text:
        --top;
        apply_compound(meter_, Operator::add, top[-1], std::move(*top));
        break;
      case Code::read_part:
        replace_from(top - 2, read_part(meter_, top[-2], top[-1]));
        break;
      case Code::read_property:
        top[-1] = read_property(bytecode_.sites[now.index], top - 1);
        break;
      case Code::update_local:
        if (apply_quickly(now.op, locals[now.index], *--top)) continue;
        apply_compound(meter_, now.op, locals[now.index], std::move(*top));
        break;
      case Code::assign: {
        const Place& place = bytecode_.places[now.index];
        Value* const keys = top - 1 - place.keys;
        change(place, now.op, frame, keys);
        drop_to(keys);
        break;
      }

      case Code::call: {
        const CallSite& site = bytecode_.sites[now.index];
        Value* const arguments = top - site.arguments;
        const Overload* first = site.overloads.data();
        const bool is_for_host = site.starts_with_host && first->takes(arguments);
        replace_from(arguments, is_for_host ? first->host(context, arguments) : call(site, arguments));
        break;
      }
      case Code::call_at: {
        const Place& place = bytecode_.places[now.index];
        Value* const keys = top - bytecode_.sites[place.site].arguments - place.keys;
        replace_from(keys, change(place, Operator::none, frame, keys));
        break;
      }
      case Code::recall:
        if (answers_[now.slot].is_unit()) continue;
        push(answers_[now.slot]);
        unpaid += code + now.index - next;
        next = code + now.index;
        continue;
      case Code::remember:
        answers_[now.slot] = top[-1];
        continue;

      case Code::jump:
        jump_to(now.index);
        break;
      case Code::jump_if_true:
      case Code::jump_if_false:
        if (!top[-1].is_bool()) {
          meter_.fail({"a condition must be true or false, but this one is ", top[-1].type_name()});
        } else if ((--top)->as_bool() == (now.code == Code::jump_if_true)) {
          jump_to(now.index);
        }
        break;
      case Code::jump_if_unit:
        if (top[-1].is_unit()) jump_to(now.index);
        break;
      case Code::jump_unless_unit:
        if (top[-1].is_unit()) {
          --top;
        } else {
          jump_to(now.index);
        }
        break;
      case Code::jump_if_case:
        if (top[-1].is_object()) meter_.charge_for(top[-1].weight());
        if (matches_case(locals[now.slot], top[-1])) jump_to(now.index);
        *--top = Value();
        break;
      case Code::jump_if_next_item:
        if (take_next_item(locals + now.slot)) jump_to(now.index);
        break;
      case Code::return_value:
        if (meter_.charge(next - unpaid)) {
          Value result = std::move(top[-1]);
          drop_to(locals);
          return result;
        }
        break;
      case Code::throw_value:
        meter_.throw_value(top[-1]);
        break;
      case Code::fail:
        meter_.fail({constants[now.index].as_string()});
        break;
    }
    if (!meter_.has_failed()) [[likely]] {
      continue;
    }

    Value caught;
    const Handler* handler = find_handler(function, function.origins[&now - code], caught);
    if (handler == nullptr) {
      meter_.charge(next - unpaid);
      drop_to(locals);
      return {};
    }
    replace_from(locals + function.locals + handler->depth, std::move(caught));
    jump_to(handler->address);
  }
}

}  // namespace pokeable::rhai
