#include "rhai/values/indexing.h"

#include <algorithm>

#include "rhai/utf8.h"
#include "rhai/values/comparison.h"
#include "rhai/values/editor.h"

namespace pokeable::rhai {
namespace {

constexpr std::size_t integer_bits = 64;

std::size_t count_parts(Meter& meter, const Value& whole) {
  if (whole.is_array()) return whole.as_array().size();
  if (whole.is_int()) return integer_bits;
  meter.charge_for(whole.weight());
  return count_characters(whole.as_string());
}

/// Which of the numbered parts `key` names. Nothing, after telling the meter, if it names none.
std::optional<std::size_t> locate(Meter& meter, const Value& whole, const Value& key) {
  if (!key.is_int() || !(whole.is_array() || whole.is_string() || whole.is_int())) {
    meter.fail({"cannot index ", whole.type_name(), " with ", key.type_name()});
    return std::nullopt;
  }
  const std::size_t size = count_parts(meter, whole);
  const std::optional<std::size_t> index = exact_index(key.as_int(), size);
  if (!index) {
    meter.fail({"index ", std::to_string(key.as_int()), " is out of bounds: the ", whole.type_name(),
                " has length ", std::to_string(size)});
  }
  return index;
}

bool is_slice(const Value& whole, const Value& key) {
  return whole.is_string() && key.is_range();
}

Stretch slice_of(Meter& meter, const Value& text, const Value& range) {
  return stretch_of({&range, 1}, count_parts(meter, text));
}

void replace_characters(Meter& meter, Value& string, Stretch stretch, const Value& replacement) {
  const std::string_view text = string.as_string();
  const std::string_view before = slice_characters(text, 0, stretch.first);
  const std::string_view after = text.substr(offset_of_character(text, stretch.first + stretch.count));
  string = Value::of_string(join({before, text_of(replacement), after}));
  meter.charge_for(string.weight());
  meter.check_size(string.weight());
}

}  // namespace

std::optional<std::size_t> exact_index(std::int64_t index, std::size_t size) {
  const auto length = static_cast<std::int64_t>(size);
  if (index < -length || index >= length) return std::nullopt;
  return index < 0 ? index + length : index;
}

std::size_t clamped_index(std::int64_t index, std::size_t size) {
  return clamped_count(index < 0 ? index + static_cast<std::int64_t>(size) : index, size);
}

std::size_t clamped_count(std::int64_t count, std::size_t most) {
  return std::clamp<std::int64_t>(count, 0, most);
}

Stretch stretch_of(std::span<const Value> arguments, std::size_t size) {
  if (arguments[0].is_range()) {
    const Range& range = arguments[0].as_range();
    const std::size_t first = clamped_count(range.from, size);
    const std::size_t end = clamped_count(std::min<std::int64_t>(range.to, size) + range.is_inclusive, size);
    return {first, std::max(first, end) - first};
  }
  const std::size_t first = clamped_index(arguments[0].as_int(), size);
  const bool has_count = arguments.size() > 1 && arguments[1].is_int();
  return {first, has_count ? clamped_count(arguments[1].as_int(), size - first) : size - first};
}

Value read_part(Meter& meter, const Value& whole, const Value& key) {
  if (whole.is_map() && key.is_string()) {
    meter.charge_for(key.weight());
    const Value* found = whole.find(key.as_string());
    return found ? *found : Value();
  }
  if (is_slice(whole, key)) {
    const Stretch stretch = slice_of(meter, whole, key);
    return Value::of_string(slice_characters(whole.as_string(), stretch.first, stretch.count));
  }
  const std::optional<std::size_t> index = locate(meter, whole, key);
  if (!index) return {};
  if (whole.is_array()) return whole.as_array()[*index];
  if (whole.is_int()) return Value::of_bool((whole.as_int() >> *index & 1) != 0);
  std::size_t offset = offset_of_character(whole.as_string(), *index);
  return Value::of_char(read_character(whole.as_string(), offset));
}

void write_part(Meter& meter, Value& whole, const Value& key, Value part) {
  if (whole.is_map() && key.is_string()) {
    Editor(meter, whole).exchange_entry(key.as_string(), std::move(part));
    return;
  }
  if (is_slice(whole, key) && is_text(part)) {
    replace_characters(meter, whole, slice_of(meter, whole, key), part);
    return;
  }
  const std::optional<std::size_t> index = locate(meter, whole, key);
  if (!index) return;
  if (whole.is_array()) {
    Editor(meter, whole).exchange_item(*index, std::move(part));
  } else if (whole.is_string() && part.is_char()) {
    replace_characters(meter, whole, {*index, 1}, part);
  } else if (whole.is_int() && part.is_bool()) {
    const std::int64_t bit = std::int64_t{1} << *index;
    whole = Value::of_int(part.as_bool() ? whole.as_int() | bit : whole.as_int() & ~bit);
  } else {
    meter.fail({"cannot put ", part.type_name(), " into ", whole.type_name()});
  }
}

}  // namespace pokeable::rhai
