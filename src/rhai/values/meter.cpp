#include "rhai/values/meter.h"

#include <algorithm>
#include <limits>

namespace pokeable::rhai {
namespace {

// Each takes about as long as an instruction. They also bound memory: a call can fill no more than
// 128 bytes an operation.
constexpr std::size_t items_per_operation = 8;
constexpr std::size_t bytes_per_operation = 32;

}  // namespace

std::string join(Phrases phrases) {
  std::string text;
  for (const std::string_view phrase : phrases) {
    text += phrase;
  }
  return text;
}

Meter::Meter(const Limits& limits)
    : limits_(limits),
      allowance_(std::min<std::uint64_t>(limits.operations, std::numeric_limits<std::int64_t>::max())),
      operations_left_(allowance_) {}

bool Meter::charge_for(const Weight& weight) {
  return charge(weight.items / items_per_operation +
                (weight.string_bytes + weight.key_bytes) / bytes_per_operation);
}

bool Meter::check_size(const Weight& weight) {
  if (weight.items > limits_.items) exceed(limits_.items, "items in an array or map");
  if (weight.string_bytes > limits_.string_bytes)
    exceed(limits_.string_bytes, "bytes of string in one value");
  return !has_failed();
}

Value Meter::fail(Phrases cause) {
  record(Failure::error, cause);
  return {};
}

Value Meter::fail_unknown_function(std::string_view name, std::span<const Value> arguments) {
  std::string types;
  for (const Value& argument : arguments) {
    types += types.empty() ? "" : ", ";
    types += argument.type_name();
  }
  return fail({"function not found: ", name, "(", types, ")"});
}

Value Meter::throw_value(const Value& value) {
  thrown_ = value;
  record(Failure::thrown, {});
  return {};
}

void Meter::exceed(std::uint64_t limit, std::string_view unit) {
  record(Failure::limit, {"over the limit of ", std::to_string(limit), " ", unit});
}

void Meter::forget_failure() {
  failure_ = Failure::none;
  error_ = {};
  thrown_ = {};
}

void Meter::record(Failure failure, Phrases cause) {
  if (has_failed()) return;
  failure_ = failure;
  error_.cause = join(cause);
}

}  // namespace pokeable::rhai
