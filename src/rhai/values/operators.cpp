#include "rhai/values/operators.h"

#include <array>
#include <cmath>
#include <limits>
#include <string_view>

#include "rhai/values/editor.h"
#include "rhai/values/float_maths.h"
#include "rhai/values/text.h"

namespace pokeable::rhai {
namespace {

constexpr std::int64_t smallest_integer = std::numeric_limits<std::int64_t>::min();
constexpr int operations_per_power = 8;
/// `fmod` takes a step for each bit of the quotient, of which there may be two thousand.
constexpr int operations_per_long_remainder = 500;

std::string_view symbol_of(Operator op) {
  static constexpr std::array<std::string_view, 28> symbols{
      "",  "+",  "-", "*",  "/",  "%",   "**", "<<",  ">>", "&",  "|",  "^", "==", "!=",
      "<", "<=", ">", ">=", "in", "!in", "..", "..=", "&&", "||", "??", "-", "+",  "!"};
  return symbols[static_cast<std::size_t>(op)];
}

Value fail_types(Meter& meter, Operator op, const Value& left, const Value& right) {
  return meter.fail({"'", symbol_of(op), "' cannot take ", left.type_name(), " and ", right.type_name()});
}

Value fail_arithmetic(Meter& meter, std::string_view cause, Operator op, std::int64_t left,
                      std::int64_t right) {
  return meter.fail({cause, ": ", std::to_string(left), " ", symbol_of(op), " ", std::to_string(right)});
}

bool power_overflows(std::int64_t base, std::int64_t exponent, std::int64_t& product) {
  product = 1;
  for (; exponent > 0; exponent /= 2) {
    if (exponent % 2 == 1 && __builtin_mul_overflow(product, base, &product)) return true;
    if (exponent > 1 && __builtin_mul_overflow(base, base, &base)) return true;
  }
  return false;
}

/// A negative distance shifts the other way.
Value shift(Meter& meter, Operator op, std::int64_t bits, std::int64_t distance) {
  if (distance <= -64 || distance >= 64)
    return fail_arithmetic(meter, "shift by too many bits", op, bits, distance);
  const std::int64_t leftwards = op == Operator::shift_left ? distance : -distance;
  return Value::of_int(leftwards >= 0 ? bits << leftwards : bits >> -leftwards);
}

Value apply_to_integers(Meter& meter, Operator op, std::int64_t left, std::int64_t right) {
  std::int64_t result = 0;
  bool overflows = false;
  switch (op) {
    case Operator::add:
      overflows = __builtin_add_overflow(left, right, &result);
      break;
    case Operator::subtract:
      overflows = __builtin_sub_overflow(left, right, &result);
      break;
    case Operator::multiply:
      overflows = __builtin_mul_overflow(left, right, &result);
      break;
    case Operator::divide:
    case Operator::remainder:
      if (right == 0) return fail_arithmetic(meter, "division by zero", op, left, right);
      overflows = left == smallest_integer && right == -1;
      if (!overflows) result = op == Operator::divide ? left / right : left % right;
      break;
    case Operator::power:
      if (right < 0)
        return fail_arithmetic(meter, "an integer cannot have a negative power", op, left, right);
      meter.charge(operations_per_power);
      overflows = power_overflows(left, right, result);
      break;
    case Operator::shift_left:
    case Operator::shift_right:
      return shift(meter, op, left, right);
    case Operator::bit_and:
      return Value::of_int(left & right);
    case Operator::bit_or:
      return Value::of_int(left | right);
    case Operator::bit_xor:
      return Value::of_int(left ^ right);
    default:
      return Value::of_range({left, right, op == Operator::inclusive_range});
  }
  return overflows ? fail_arithmetic(meter, "integer overflow", op, left, right) : Value::of_int(result);
}

double apply_to_floats(Meter& meter, Operator op, double left, double right) {
  switch (op) {
    case Operator::add:
      return left + right;
    case Operator::subtract:
      return left - right;
    case Operator::multiply:
      return left * right;
    case Operator::divide:
      return left / right;
    case Operator::remainder:
      if (std::abs(left) > 1e9 * std::abs(right)) meter.charge(operations_per_long_remainder);
      return std::fmod(left, right);  // Exact, and so the same everywhere.
    default:
      meter.charge(operations_per_power);
      return maths::power(left, right);
  }
}

Value apply_comparison(Meter& meter, Operator op, const Value& left, const Value& right) {
  const bool needs_order = op != Operator::equal && op != Operator::not_equal;
  if (left.is_object() && left.kind() == right.kind()) {
    if (needs_order && !left.is_string()) return fail_types(meter, op, left, right);
    meter.charge_for(left.weight());
  }
  return Value::of_bool((compare(left, right) & standings_of(op)) != 0);
}

/// `+=` on a string, an array or a map. False for any other types.
bool extend(Meter& meter, Value& target, const Value& addition) {
  if (target.is_string()) {
    Editor(meter, target).append_text(to_text(meter, addition));
  } else if (target.is_array()) {
    const std::span<const Value> items = addition.is_array() ? addition.as_array() : std::span(&addition, 1);
    Editor editor(meter, target);
    meter.charge(items.size() / 2);
    for (const Value& item : items) {
      editor.insert_item(target.as_array().size(), item);
    }
  } else if (target.is_map() && addition.is_map()) {
    Editor editor(meter, target);
    meter.charge(addition.as_map().size());
    for (const MapEntry& entry : addition.as_map()) {
      editor.exchange_entry(entry.key, entry.value);
    }
  } else {
    return false;
  }
  return true;
}

Value add_objects(Meter& meter, const Value& left, const Value& right) {
  const bool is_joining_text = left.is_string() || right.is_string() || (left.is_char() && right.is_char());
  Value sum = is_joining_text ? Value::of_string(to_text(meter, left)) : left;
  if ((is_joining_text || left.kind() == right.kind()) && extend(meter, sum, right)) return sum;
  return fail_types(meter, Operator::add, left, right);
}

Value remove_text(Meter& meter, std::string_view text, std::string_view part) {
  if (!charge_for_search(meter, text, part)) return {};
  std::string rest;
  for (std::size_t found = text.find(part); !part.empty() && found != text.npos; found = text.find(part)) {
    meter.charge(1);
    rest += text.substr(0, found);
    text.remove_prefix(found + part.size());
  }
  return Value::of_string(rest += text);
}

}  // namespace

Value apply_unary(Meter& meter, Operator op, const Value& operand) {
  if (op == Operator::logical_not && operand.is_bool()) return Value::of_bool(!operand.as_bool());
  if (op == Operator::plus && operand.is_number()) return operand;
  if (op == Operator::negate && operand.is_float()) return Value::of_float(-operand.as_float());
  if (op == Operator::negate && operand.is_int())
    return apply_to_integers(meter, Operator::subtract, 0, operand.as_int());
  return meter.fail({"'", symbol_of(op), "' cannot take ", operand.type_name()});
}

Value apply_binary(Meter& meter, Operator op, const Value& left, const Value& right) {
  if (standings_of(op) != 0) return apply_comparison(meter, op, left, right);
  if (op == Operator::in) return contains(meter, right, left);
  if (op == Operator::not_in) return Value::of_bool(!contains(meter, right, left).as_bool());
  if (left.is_int() && right.is_int()) return apply_to_integers(meter, op, left.as_int(), right.as_int());
  if (left.is_number() && right.is_number() && op <= Operator::power) {
    return Value::of_float(apply_to_floats(meter, op, left.as_number(), right.as_number()));
  }
  if (left.is_bool() && right.is_bool() && op >= Operator::bit_and && op <= Operator::bit_xor) {
    return Value::of_bool(apply_to_integers(meter, op, left.as_bool(), right.as_bool()).as_int() != 0);
  }
  if (op == Operator::add) return add_objects(meter, left, right);
  if (op == Operator::subtract && left.is_string() && is_text(right)) {
    return remove_text(meter, left.as_string(), text_of(right));
  }
  return fail_types(meter, op, left, right);
}

void apply_compound(Meter& meter, Operator op, Value& target, Value right) {
  if (op == Operator::add && extend(meter, target, right)) return;
  right = apply_binary(meter, op, target, right);
  if (!meter.has_failed()) target = std::move(right);
}

}  // namespace pokeable::rhai
