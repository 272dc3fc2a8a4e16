#include "rhai/value.h"

#include <array>

#include "rhai/values/editor.h"

namespace pokeable::rhai {
namespace {

Weight weigh_items(std::span<const Value> items) {
  Weight weight{.items = items.size()};
  for (const Value& item : items) {
    weight += item.weight();
  }
  return weight;
}

}  // namespace

static_assert(sizeof(Value) == 16);

Weight& Weight::operator+=(const Weight& other) {
  items += other.items;
  string_bytes += other.string_bytes;
  key_bytes += other.key_bytes;
  return *this;
}

Weight& Weight::operator-=(const Weight& other) {
  items -= other.items;
  string_bytes -= other.string_bytes;
  key_bytes -= other.key_bytes;
  return *this;
}

std::optional<std::int64_t> Range::item(std::int64_t index) const {
  std::int64_t number = index;
  if (step != 1 && __builtin_mul_overflow(index, step, &number)) return std::nullopt;
  if (__builtin_add_overflow(from, number, &number)) return std::nullopt;
  const bool is_within = (step > 0 ? number < to : number > to) || (is_inclusive && number == to);
  return is_within ? std::optional(number) : std::nullopt;
}

template <typename Contents>
Value Value::hold(Kind kind, Contents contents, const Weight& weight) {
  Object* object = new Holder<Contents>{{.weight = weight}, std::move(contents)};
  return {kind, reinterpret_cast<std::uintptr_t>(object)};
}

Value Value::of_string(std::string_view text) {
  return hold(Kind::string, std::string(text), {.string_bytes = text.size()});
}

Value Value::of_array(std::vector<Value> items) {
  const Weight weight = weigh_items(items);
  return hold(Kind::array, std::move(items), weight);
}

Value Value::of_map(std::vector<MapEntry> entries) {
  Weight weight{.items = entries.size()};
  for (const MapEntry& entry : entries) {
    weight += entry.value.weight();
    weight.key_bytes += entry.key.size();
  }
  return hold(Kind::map, std::move(entries), weight);
}

Value Value::of_range(const Range& range) {
  return hold(Kind::range, range, {});
}

Value Value::of_function(FunctionPointer function) {
  Weight weight = weigh_items(function.bound);
  weight.key_bytes += function.name.size();
  return hold(Kind::function, std::move(function), weight);
}

std::span<const MapEntry> Value::as_map() const {
  return contents<std::vector<MapEntry>>();
}

const Range& Value::as_range() const {
  return contents<Range>();
}

const FunctionPointer& Value::as_function() const {
  return contents<FunctionPointer>();
}

const Value* Value::find(std::string_view key) const {
  if (!is_map()) return nullptr;
  const std::span<const MapEntry> entries = as_map();
  const std::size_t index = place_of_key(entries, key);
  return index < entries.size() && entries[index].key == key ? &entries[index].value : nullptr;
}

std::string_view Value::type_name() const {
  static constexpr std::array<std::string_view, 10> names{"()",     "bool",  "i64", "f64",   "char",
                                                          "string", "array", "map", "range", "Fn"};
  return is_range() && as_range().is_inclusive ? "range=" : names[static_cast<std::size_t>(kind_)];
}

void Value::drop(Kind kind, Object* object) {
  if (--object->references > 0) return;
  if (kind == Kind::string) {
    delete static_cast<Holder<std::string>*>(object);
  } else if (kind == Kind::array) {
    delete static_cast<Holder<std::vector<Value>>*>(object);
  } else if (kind == Kind::map) {
    delete static_cast<Holder<std::vector<MapEntry>>*>(object);
  } else if (kind == Kind::range) {
    delete static_cast<Holder<Range>*>(object);
  } else {
    delete static_cast<Holder<FunctionPointer>*>(object);
  }
}

}  // namespace pokeable::rhai
