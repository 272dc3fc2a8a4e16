// The operators, and what each does with each pair of types.
#pragma once

#include <cstdint>

#include "rhai/value.h"
#include "rhai/values/comparison.h"
#include "rhai/values/meter.h"

namespace pokeable::rhai {

enum class Operator : std::uint8_t {
  none,
  add,
  subtract,
  multiply,
  divide,
  remainder,
  power,
  shift_left,
  shift_right,
  bit_and,
  bit_or,
  bit_xor,
  equal,
  not_equal,
  less,
  less_or_equal,
  greater,
  greater_or_equal,
  in,
  not_in,
  range,
  inclusive_range,
  // These three become jumps, as they may skip their right side.
  logical_and,
  logical_or,
  coalesce,
  // These take one operand.
  negate,
  plus,
  logical_not,
};

/// The standings for which a comparison is true, or 0 for any other operator.
constexpr unsigned standings_of(Operator op) {
  switch (op) {
    case Operator::equal:
      return standing::equal;
    case Operator::not_equal:
      return standing::any & ~standing::equal;
    case Operator::less:
      return standing::less;
    case Operator::less_or_equal:
      return standing::less | standing::equal;
    case Operator::greater:
      return standing::greater;
    case Operator::greater_or_equal:
      return standing::greater | standing::equal;
    default:
      return 0;
  }
}

Value apply_unary(Meter& meter, Operator op, const Value& operand);
Value apply_binary(Meter& meter, Operator op, const Value& left, const Value& right);

/// `target op= right`, in place where it can be. An error that a script may catch leaves `target` as it was.
/// `right` is a copy because it may be the target itself.
void apply_compound(Meter& meter, Operator op, Value& target, Value right);

}  // namespace pokeable::rhai
