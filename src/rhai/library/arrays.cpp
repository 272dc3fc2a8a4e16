// Functions of arrays.
#include <array>

#include "rhai/library/library.h"
#include "rhai/values/editor.h"
#include "rhai/values/indexing.h"
#include "rhai/values/operators.h"

namespace pokeable::rhai {
namespace {

Value array_of(std::span<const Value> items) {
  return Value::of_array({items.begin(), items.end()});
}

Value copy_of(const Call& call, Stretch stretch) {
  return array_of(call.array().subspan(stretch.first, stretch.count));
}

/// The one that the arguments after the array name.
Stretch named_stretch(const Call& call) {
  return stretch_of(call.arguments.subspan(1), call.array().size());
}

/// The array with other items in place of a stretch.
Value spliced(const Call& call, Stretch stretch, std::span<const Value> replacement) {
  const std::span<const Value> old = call.array();
  std::vector<Value> items;
  for (const auto part :
       {old.first(stretch.first), replacement, old.subspan(stretch.first + stretch.count)}) {
    items.insert(items.end(), part.begin(), part.end());
  }
  return Value::of_array(std::move(items));
}

Value extract(const Call& call) {
  return copy_of(call, named_stretch(call));
}

Value drain(const Call& call) {
  Value drained = extract(call);
  call.store(spliced(call, named_stretch(call), {}));
  return drained;
}

Value retain(const Call& call) {
  Value dropped = spliced(call, named_stretch(call), {});
  call.store(extract(call));
  return dropped;
}

Value splice(const Call& call) {
  return call.store(spliced(call, named_stretch(call), call.arguments.back().as_array()));
}

Value truncate(const Call& call) {
  return call.store(copy_of(call, {0, clamped_count(call.integer(1), call.array().size())}));
}

Value chop(const Call& call) {
  return call.store(array_of(call.array().last(clamped_count(call.integer(1), call.array().size()))));
}

Value reverse(const Call& call) {
  return call.store(Value::of_array({call.array().rbegin(), call.array().rend()}));
}

Value get(const Call& call) {
  const std::optional<std::size_t> index = exact_index(call.integer(1), call.array().size());
  return index ? call.array()[*index] : Value();
}

Value set(const Call& call) {
  if (exact_index(call.integer(1), call.array().size())) write_part(call.meter, call[0], call[1], call[2]);
  return {};
}

Value insert_at(const Call& call, std::int64_t index) {
  Editor(call.meter, call[0]).insert_item(clamped_index(index, call.array().size()), call.arguments.back());
  return {};
}

Value remove_at(const Call& call, std::int64_t place) {
  const std::optional<std::size_t> index = exact_index(place, call.array().size());
  return index ? Editor(call.meter, call[0]).remove_item(*index) : Value();
}

Value append(const Call& call) {
  apply_compound(call.meter, Operator::add, call[0], call[1]);
  return {};
}

Value pad(const Call& call) {
  while (std::ssize(call.array()) < call.integer(1) && call.meter.charge(1)) {
    insert_at(call, INT64_MAX);
  }
  return {};
}

constexpr auto functions = std::to_array<BuiltIn>({
    {"len", "a", [](const Call& call) { return of_size(call.array().size()); }},
    {"is_empty", "a", [](const Call& call) { return Value::of_bool(call.array().empty()); }},
    {"get", "ai", get},
    {"extract", "ai", extract},
    {"extract", "aii", extract},
    {"extract", "ar", extract},

    {"set", "&ai?", set},
    {"push", "&a?", [](const Call& call) { return insert_at(call, INT64_MAX); }},
    {"insert", "&ai?", [](const Call& call) { return insert_at(call, call.integer(1)); }},
    {"append", "&aa", append},
    {"pad", "&ai?", pad},
    {"pop", "&a", [](const Call& call) { return remove_at(call, -1); }},
    {"shift", "&a", [](const Call& call) { return remove_at(call, 0); }},
    {"remove", "&ai", [](const Call& call) { return remove_at(call, call.integer(1)); }},
    {"clear", "&a", [](const Call& call) { return call.store(Value::of_array({})); }},
    {"truncate", "&ai", truncate},
    {"chop", "&ai", chop},
    {"reverse", "&a", reverse},
    {"split", "&ai", drain},
    {"drain", "&aii", drain},
    {"drain", "&ar", drain},
    {"retain", "&aii", retain},
    {"retain", "&ar", retain},
    {"splice", "&aiia", splice},
    {"splice", "&ara", splice},
});

}  // namespace

std::span<const BuiltIn> array_functions() {
  return functions;
}

}  // namespace pokeable::rhai
