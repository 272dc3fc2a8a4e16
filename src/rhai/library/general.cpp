// Functions of any value, of ranges and of function pointers.
#include <algorithm>
#include <array>

#include "rhai/library/library.h"
#include "rhai/syntax/lexer.h"
#include "rhai/values/comparison.h"
#include "rhai/values/editor.h"
#include "rhai/values/text.h"

namespace pokeable::rhai {
namespace {

constexpr auto left_out = std::to_array<std::string_view>({
    "eval",    "exit",       "sleep",         "timestamp",  "elapsed",
    "blob",    "to_blob",    "parse_decimal", "to_decimal", "parse_json",
    "to_json", "bits",       "get_bits",      "set_bits",   "tag",
    "set_tag", "is_def_var", "is_def_fn",     "is_shared",  "get_fn_metadata_list",
});

template <TextStyle Style>
Value as_text(const Call& call) {
  return Value::of_string(to_text(call.meter, call[0], Style));
}

template <TextStyle Style>
Value print(const Call& call) {
  const std::string line = call.has(0) ? to_text(call.meter, call[0], Style) : "";
  if (call.meter.check_size({.string_bytes = line.size()})) call.caller.print(line);
  return {};
}

Value integer_range(const Call& call) {
  Range range = call[0].is_range() ? call[0].as_range() : Range{call.integer(0), call.integer(1)};
  if (call[0].is_range() || call.has(2)) range.step = call.arguments.back().as_int();
  return range.step == 0 ? call.meter.fail({"a range's step cannot be 0"}) : Value::of_range(range);
}

Value float_range(const Call& call) {
  const double end = call[1].as_float();
  const double step = call[2].as_float();
  if (step == 0.0) return call.meter.fail({"a range's step cannot be 0"});
  Value numbers = Value::of_array({});
  for (double next = call[0].as_float(); (step > 0.0 ? next < end : next > end) && call.meter.charge(1);
       next += step) {
    Editor(call.meter, numbers).insert_item(numbers.as_array().size(), Value::of_float(next));
  }
  return numbers;
}

Value function_named(const Call& call) {
  if (!is_name(call.string())) return call.meter.fail({"'", call.string(), "' cannot name a function"});
  return Value::of_function({std::string(call.string())});
}

Value curry(const Call& call) {
  FunctionPointer function = call[0].as_function();
  function.bound.insert(function.bound.end(), call.arguments.begin() + 1, call.arguments.end());
  return Value::of_function(std::move(function));
}

Value call_function(const Call& call) {
  return call.caller.call_pointer(call[0], call.arguments.subspan(1), nullptr);
}

Value call_as_method(const Call& call) {
  return call.caller.call_pointer(call[1], call.arguments.subspan(2), &call[0]);
}

constexpr auto functions = std::to_array<BuiltIn>({
    {"type_of", "?", [](const Call& call) { return Value::of_string(call[0].type_name()); }},
    {"to_string", "?", as_text<TextStyle::display>},
    {"to_debug", "?", as_text<TextStyle::debug>},
    {"print", "", print<TextStyle::display>},
    {"print", "?", print<TextStyle::display>},
    {"debug", "", print<TextStyle::debug>},
    {"debug", "?", print<TextStyle::debug>},
    {"take", "&?", [](const Call& call) { return std::exchange(call[0], {}); }},
    {"contains", "??", [](const Call& call) { return contains(call.meter, call[0], call[1]); }},

    {"range", "ii", integer_range},
    {"range", "iii", integer_range},
    {"range", "ri", integer_range},
    {"range", "fff", float_range},
    {"start", "r", [](const Call& call) { return Value::of_int(call[0].as_range().from); }},
    {"end", "r", [](const Call& call) { return Value::of_int(call[0].as_range().to); }},
    {"is_inclusive", "r", [](const Call& call) { return Value::of_bool(call[0].as_range().is_inclusive); }},
    {"is_exclusive", "r", [](const Call& call) { return Value::of_bool(!call[0].as_range().is_inclusive); }},
    {"is_empty", "r", [](const Call& call) { return Value::of_bool(!call[0].as_range().item(0)); }},

    {"Fn", "s", function_named},
    {"name", "F", [](const Call& call) { return Value::of_string(call[0].as_function().name); }},
    {"is_anonymous", "F",
     [](const Call& call) { return Value::of_bool(call[0].as_function().closure >= 0); }},
    {"curry", "F*", curry},
    {"call", "F*", call_function},
    {"call", "&?F*", call_as_method},
});

}  // namespace

std::span<const BuiltIn> general_functions() {
  return functions;
}

bool is_left_out(std::string_view name) {
  return std::ranges::find(left_out, name) != left_out.end();
}

}  // namespace pokeable::rhai
