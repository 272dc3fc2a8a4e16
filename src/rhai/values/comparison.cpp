#include "rhai/values/comparison.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "rhai/utf8.h"

namespace pokeable::rhai {
namespace {

unsigned compare_floats(double left, double right) {
  if (left == right) return standing::equal;
  const double scale = left * right == 0.0 ? 1.0 : std::max(std::abs(left), std::abs(right));
  if (std::abs(left - right) / scale <= std::numeric_limits<double>::epsilon()) return standing::equal;
  if (left < right) return standing::less;
  return left > right ? standing::greater : standing::unrelated;
}

/// Enough of a text to order it against a single character.
std::string opening_of(const Value& text) {
  return text.is_char() ? text_of(text) : std::string(slice_characters(text.as_string(), 0, 2));
}

bool are_equal(const Value& left, const Value& right) {
  return compare(left, right) == standing::equal;
}

bool are_equal_entries(const MapEntry& left, const MapEntry& right) {
  return left.key == right.key && are_equal(left.value, right.value);
}

/// For two values of one kind that has no order.
bool have_equal_contents(const Value& left, const Value& right) {
  if (left.is_array()) return std::ranges::equal(left.as_array(), right.as_array(), are_equal);
  if (left.is_map()) return std::ranges::equal(left.as_map(), right.as_map(), are_equal_entries);
  return left.is_range() ? left.as_range() == right.as_range() : left.is_identical_to(right);
}

template <typename Number>
bool is_within(const Range& range, Number number) {
  const auto to = static_cast<Number>(range.to);
  return number >= static_cast<Number>(range.from) && (range.is_inclusive ? number <= to : number < to);
}

}  // namespace

unsigned compare(const Value& left, const Value& right) {
  if (left.is_int() && right.is_int()) return compare_integers(left.as_int(), right.as_int());
  if (left.is_number() && right.is_number()) return compare_floats(left.as_number(), right.as_number());
  if (left.is_string() && right.is_string())
    return compare_integers(left.as_string().compare(right.as_string()), 0);
  if (is_text(left) && is_text(right))
    return compare_integers(opening_of(left).compare(opening_of(right)), 0);
  if (left.kind() != right.kind()) return standing::unrelated;
  if (left.is_bool()) return compare_integers(left.as_bool(), right.as_bool());
  return have_equal_contents(left, right) ? standing::equal : standing::unrelated;
}

bool matches_case(const Value& value, const Value& pattern) {
  if (pattern.is_range() && value.is_int()) return is_within(pattern.as_range(), value.as_int());
  if (pattern.is_range() && value.is_float()) return is_within(pattern.as_range(), value.as_float());
  return value.kind() == pattern.kind() && are_equal(value, pattern);
}

Value contains(Meter& meter, const Value& container, const Value& item) {
  if (container.is_array()) {
    meter.charge_for(container.weight());
    const auto is_item = [&](const Value& candidate) { return are_equal(candidate, item); };
    return Value::of_bool(std::ranges::any_of(container.as_array(), is_item));
  }
  if (container.is_map() && item.is_string()) {
    meter.charge_for(item.weight());
    return Value::of_bool(container.find(item.as_string()) != nullptr);
  }
  if (container.is_string() && is_text(item)) {
    const std::string part = text_of(item);
    if (!charge_for_search(meter, container.as_string(), part)) return {};
    return Value::of_bool(container.as_string().find(part) != std::string_view::npos);
  }
  if (container.is_range() && container.as_range().step == 1 && item.is_int()) {
    return Value::of_bool(is_within(container.as_range(), item.as_int()));
  }
  return meter.fail({"cannot look for ", item.type_name(), " in ", container.type_name()});
}

std::string text_of(const Value& value) {
  if (value.is_string()) return std::string(value.as_string());
  std::string text;
  append_character(text, value.as_char());
  return text;
}

bool charge_for_search(Meter& meter, std::string_view text, std::string_view part) {
  return meter.charge_for({.string_bytes = text.size() * (1 + part.size() / 4) + part.size()});
}

}  // namespace pokeable::rhai
