// Functions that go through an array item by item, most of them with a function of the script's.
#include <algorithm>
#include <array>

#include "rhai/library/library.h"
#include "rhai/values/comparison.h"
#include "rhai/values/editor.h"
#include "rhai/values/indexing.h"

namespace pokeable::rhai {
namespace {

/// Calls the script's function with the arguments, whose last is an index that it may do without.
Value call_with_index(const Call& call, const Value& function, std::span<const Value> arguments) {
  const bool wants_index =
      !call.caller.takes(function, arguments.size() - 1) && call.caller.takes(function, arguments.size());
  return call.caller.call_pointer(function, arguments.first(arguments.size() - !wants_index), nullptr);
}

/// A function with no parameters finds the item in `this`.
Value visit(const Call& call, std::size_t index) {
  std::array arguments{call.array()[index], of_size(index)};
  if (call.caller.takes(call[1], 0)) return call.caller.call_pointer(call[1], {}, arguments.data());
  return call_with_index(call, call[1], arguments);
}

bool is_true(const Value& value) {
  return value.is_bool() && value.as_bool();
}

/// By the script's function, or else by being equal to the second argument.
bool passes(const Call& call, std::size_t index) {
  if (call[1].is_function()) return is_true(visit(call, index));
  call.meter.charge_for(call.array()[index].weight());
  return compare(call.array()[index], call[1]) == standing::equal;
}

/// Whether to go on to that item.
bool reaches(const Call& call, std::size_t index) {
  return index < call.array().size() && call.meter.charge(1);
}

void push(const Call& call, Value& array, Value item) {
  Editor(call.meter, array).insert_item(array.as_array().size(), std::move(item));
}

std::size_t starting_index(const Call& call) {
  return call.has(2) ? clamped_index(call.integer(2), call.array().size()) : 0;
}

std::optional<std::size_t> seek(const Call& call, bool wanted) {
  for (std::size_t index = starting_index(call); reaches(call, index); ++index) {
    if (passes(call, index) == wanted) return index;
  }
  return std::nullopt;
}

Value index_of(const Call& call) {
  const std::optional<std::size_t> index = seek(call, true);
  return index ? of_size(*index) : Value::of_int(-1);
}

Value find(const Call& call) {
  const std::optional<std::size_t> index = seek(call, true);
  return index ? call.array()[*index] : Value();
}

Value find_map(const Call& call) {
  for (std::size_t index = starting_index(call); reaches(call, index); ++index) {
    if (Value found = visit(call, index); !found.is_unit()) return found;
  }
  return {};
}

Value map(const Call& call) {
  Value results = Value::of_array({});
  for (std::size_t index = 0; reaches(call, index); ++index) {
    push(call, results, visit(call, index));
  }
  return results;
}

Value for_each(const Call& call) {
  for (std::size_t index = 0; reaches(call, index); ++index) {
    Value item = call.array()[index];
    const Value number = of_size(index);
    call.caller.call_pointer(call[1], {&number, call.caller.takes(call[1], 0) ? 0U : 1U}, &item);
    Editor(call.meter, call[0]).exchange_item(index, std::move(item));
  }
  return {};
}

Value zip(const Call& call) {
  const std::span<const Value> others = call[1].as_array();
  Value results = Value::of_array({});
  for (std::size_t index = 0; index < others.size() && reaches(call, index); ++index) {
    const std::array arguments{call.array()[index], others[index], of_size(index)};
    push(call, results, call_with_index(call, call[2], arguments));
  }
  return results;
}

template <bool IsBackwards>
Value reduce(const Call& call) {
  Value sum = call.has(2) ? call[2] : Value();
  for (std::size_t count = 0; reaches(call, count); ++count) {
    const std::size_t index = IsBackwards ? call.array().size() - 1 - count : count;
    sum = call_with_index(call, call[1], std::array{std::move(sum), call.array()[index], of_size(index)});
  }
  return sum;
}

struct Parting {
  Value passed = Value::of_array({});
  Value failed = Value::of_array({});
};

Parting part(const Call& call) {
  Parting parting;
  for (std::size_t index = 0; reaches(call, index); ++index) {
    push(call, passes(call, index) ? parting.passed : parting.failed, call.array()[index]);
  }
  return parting;
}

Value drain(const Call& call) {
  const Parting parting = part(call);
  call.store(parting.failed);
  return parting.passed;
}

Value retain(const Call& call) {
  const Parting parting = part(call);
  call.store(parting.passed);
  return parting.failed;
}

Value dedup(const Call& call) {
  const auto repeats = [&](const Value& last, const Value& item) {
    if (call.has(1)) return is_true(call.caller.call_pointer(call[1], std::array{last, item}, nullptr));
    return compare(last, item) == standing::equal;
  };
  call.meter.charge_for(call[0].weight());
  Value kept = Value::of_array({});
  for (std::size_t index = 0; reaches(call, index); ++index) {
    const Value& item = call.array()[index];
    if (index == 0 || !repeats(kept.as_array().back(), item)) push(call, kept, item);
  }
  return call.store(kept);
}

bool belongs_after(const Call& call, const Value& left, const Value& right) {
  if (!call.meter.charge(1)) return false;
  if (call.has(1)) {
    const Value order = call.caller.call_pointer(call[1], std::array{left, right}, nullptr);
    if (!order.is_int()) call.meter.fail({"a function for 'sort' must return an integer"});
    return order.is_int() && order.as_int() > 0;
  }
  if (left.kind() != right.kind() || (left.is_object() && !left.is_string())) {
    call.meter.fail({"'sort' needs a function to order ", left.type_name(), " and ", right.type_name()});
  }
  return call.meter.charge_for(left.weight()) && compare(left, right) == standing::greater;
}

/// A merge sort of our own: the script's function may contradict itself, which the standard ones do not
/// allow, and must be called in the same order everywhere.
Value sort(const Call& call) {
  std::vector<Value> items(call.array().begin(), call.array().end());
  std::vector<Value> merged(items.size());
  for (std::size_t run = 1; run < items.size(); run *= 2) {
    for (std::size_t start = 0; start < items.size(); start += 2 * run) {
      const std::size_t middle = std::min(start + run, items.size());
      const std::size_t end = std::min(middle + run, items.size());
      for (std::size_t left = start, right = middle, next = start; next < end; ++next) {
        const bool takes_right =
            left == middle || (right < end && belongs_after(call, items[left], items[right]));
        merged[next] = std::move(items[takes_right ? right++ : left++]);
      }
    }
    items.swap(merged);
  }
  return call.store(Value::of_array(std::move(items)));
}

constexpr auto functions = std::to_array<BuiltIn>({
    {"map", "aF", map},
    {"filter", "aF", [](const Call& call) { return part(call).passed; }},
    {"some", "aF", [](const Call& call) { return Value::of_bool(seek(call, true).has_value()); }},
    {"all", "aF", [](const Call& call) { return Value::of_bool(!seek(call, false)); }},
    {"index_of", "a?", index_of},
    {"index_of", "a?i", index_of},
    {"find", "aF", find},
    {"find", "aFi", find},
    {"find_map", "aF", find_map},
    {"find_map", "aFi", find_map},
    {"reduce", "aF", reduce<false>},
    {"reduce", "aF?", reduce<false>},
    {"reduce_rev", "aF", reduce<true>},
    {"reduce_rev", "aF?", reduce<true>},
    {"zip", "aaF", zip},

    {"for_each", "&aF", for_each},
    {"drain", "&aF", drain},
    {"retain", "&aF", retain},
    {"dedup", "&a", dedup},
    {"dedup", "&aF", dedup},
    {"sort", "&a", sort},
    {"sort", "&aF", sort},
});

}  // namespace

std::span<const BuiltIn> visiting_functions() {
  return functions;
}

}  // namespace pokeable::rhai
