// Functions of maps.
#include <array>

#include "rhai/library/library.h"
#include "rhai/values/editor.h"
#include "rhai/values/indexing.h"
#include "rhai/values/operators.h"

namespace pokeable::rhai {
namespace {

Value keys(const Call& call) {
  call.meter.charge(call[0].as_map().size());
  std::vector<Value> found;
  for (const MapEntry& entry : call[0].as_map()) {
    found.push_back(Value::of_string(entry.key));
  }
  return Value::of_array(std::move(found));
}

Value values(const Call& call) {
  std::vector<Value> found;
  for (const MapEntry& entry : call[0].as_map()) {
    found.push_back(entry.value);
  }
  return Value::of_array(std::move(found));
}

Value set(const Call& call) {
  write_part(call.meter, call[0], call[1], call[2]);
  return {};
}

Value remove(const Call& call) {
  return Editor(call.meter, call[0]).remove_entry(call[1].as_string());
}

Value mixin(const Call& call) {
  apply_compound(call.meter, Operator::add, call[0], call[1]);
  return {};
}

Value fill_with(const Call& call) {
  return call.store(apply_binary(call.meter, Operator::add, call[1], call[0]));
}

constexpr auto functions = std::to_array<BuiltIn>({
    {"len", "m", [](const Call& call) { return of_size(call[0].as_map().size()); }},
    {"is_empty", "m", [](const Call& call) { return Value::of_bool(call[0].as_map().empty()); }},
    {"get", "ms", [](const Call& call) { return read_part(call.meter, call[0], call[1]); }},
    {"keys", "m", keys},
    {"values", "m", values},

    {"set", "&ms?", set},
    {"remove", "&ms", remove},
    {"clear", "&m", [](const Call& call) { return call.store(Value::of_map({})); }},
    {"mixin", "&mm", mixin},
    {"fill_with", "&mm", fill_with},
});

}  // namespace

std::span<const BuiltIn> map_functions() {
  return functions;
}

}  // namespace pokeable::rhai
