// Functions of integers and floats.
#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <numbers>

#include "rhai/library/library.h"
#include "rhai/utf8.h"
#include "rhai/values/comparison.h"
#include "rhai/values/float_maths.h"
#include "rhai/values/indexing.h"
#include "rhai/values/operators.h"

namespace pokeable::rhai {
namespace {

using std::numbers::pi;

constexpr int operations_per_series = 16;
constexpr int operations_per_parse = 40;

template <double (*Function)(double)>
Value series(const Call& call) {
  call.meter.charge(operations_per_series);
  return Value::of_float(Function(call[0].as_float()));
}

template <double (*Function)(double, double)>
Value series_of_two(const Call& call) {
  call.meter.charge(2 * operations_per_series);
  return Value::of_float(Function(call[0].as_float(), call[1].as_float()));
}

double log_in_base(double number, double base) {
  return maths::ln(number) / maths::ln(base);
}

Value absolute(const Call& call) {
  if (call[0].is_float()) return Value::of_float(std::abs(call[0].as_float()));
  return call.integer(0) < 0 ? apply_unary(call.meter, Operator::negate, call[0]) : call[0];
}

Value sign(const Call& call) {
  const double number = call[0].as_number();
  if (std::isnan(number)) return call.meter.fail({"NaN has no sign"});
  return Value::of_int((number > 0.0) - (number < 0.0));
}

/// The second argument wins if the first stands to it in that way. An integer beside a float becomes one.
template <unsigned Losing>
Value extreme(const Call& call) {
  const Value& winner = call[compare(call[0], call[1]) == Losing ? 1 : 0];
  return call[0].is_float() || call[1].is_float() ? Value::of_float(winner.as_number()) : winner;
}

Value float_to_int(const Call& call) {
  const double number = call[0].as_float();
  if (number >= -0x1p63 && number < 0x1p63) return Value::of_int(static_cast<std::int64_t>(number));
  return call.meter.fail({"integer overflow: to_int(", to_text(call[0]), ")"});
}

Value fraction(const Call& call) {
  return Value::of_float(call[0].as_float() - std::trunc(call[0].as_float()));
}

/// Without its blanks, or a plus sign.
std::string_view bare_number(std::string_view text) {
  text = trim(text);
  return text.starts_with('+') && !text.starts_with("+-") ? text.substr(1) : text;
}

Value parse_int(const Call& call) {
  const std::int64_t radix = call.has(1) ? call.integer(1) : 10;
  if (radix < 2 || radix > 36) return call.meter.fail({"a radix must be from 2 to 36"});
  const std::string_view text = bare_number(call.string());
  const char* const end = text.data() + text.size();
  std::int64_t number = 0;
  const std::from_chars_result read =
      std::from_chars(std::to_address(text.begin()), end, number, static_cast<int>(radix));
  if (read.ec == std::errc() && read.ptr == end) return Value::of_int(number);
  return call.meter.fail({"'", call.string(), "' is not an integer"});
}

Value parse_float(const Call& call) {
  const std::string text(bare_number(call.string()));
  call.meter.charge(operations_per_parse + text.size());
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  // C also reads hexadecimal, and NaNs with a payload.
  const bool is_number = !text.empty() && text.find_first_of("xX(") == text.npos;
  if (is_number && end == text.c_str() + text.size()) return Value::of_float(number);
  return call.meter.fail({"'", call.string(), "' is not a number"});
}

template <int Radix>
Value digits_of(const Call& call) {
  std::array<char, 64> digits{};
  const auto bits = static_cast<std::uint64_t>(call.integer(0));
  const char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), bits, Radix).ptr;
  return Value::of_string({digits.data(), end});
}

Value set_bit(const Call& call) {
  write_part(call.meter, call[0], call[1], call[2]);
  return {};
}

constexpr auto functions = std::to_array<BuiltIn>({
    {"abs", "n", absolute},
    {"sign", "n", sign},
    {"min", "nn", extreme<standing::greater>},
    {"max", "nn", extreme<standing::less>},
    {"min", "tt", extreme<standing::greater>},
    {"max", "tt", extreme<standing::less>},
    {"is_zero", "n", [](const Call& call) { return Value::of_bool(call[0].as_number() == 0.0); }},
    {"is_odd", "i", [](const Call& call) { return Value::of_bool(call.integer(0) % 2 != 0); }},
    {"is_even", "i", [](const Call& call) { return Value::of_bool(call.integer(0) % 2 == 0); }},
    {"is_nan", "f", [](const Call& call) { return Value::of_bool(std::isnan(call[0].as_float())); }},
    {"is_finite", "f", [](const Call& call) { return Value::of_bool(std::isfinite(call[0].as_float())); }},
    {"is_infinite", "f", [](const Call& call) { return Value::of_bool(std::isinf(call[0].as_float())); }},
    {"get_bit", "ii", [](const Call& call) { return read_part(call.meter, call[0], call[1]); }},
    {"set_bit", "&iib", set_bit},

    {"to_int", "i", [](const Call& call) { return call[0]; }},
    {"to_int", "f", float_to_int},
    {"to_int", "c", [](const Call& call) { return Value::of_int(call[0].as_char()); }},
    {"to_float", "n", [](const Call& call) { return Value::of_float(call[0].as_number()); }},
    {"parse_int", "s", parse_int},
    {"parse_int", "si", parse_int},
    {"parse_float", "s", parse_float},
    {"to_binary", "i", digits_of<2>},
    {"to_octal", "i", digits_of<8>},
    {"to_hex", "i", digits_of<16>},

    {"floor", "f", [](const Call& call) { return Value::of_float(std::floor(call[0].as_float())); }},
    {"ceiling", "f", [](const Call& call) { return Value::of_float(std::ceil(call[0].as_float())); }},
    {"round", "f", [](const Call& call) { return Value::of_float(std::round(call[0].as_float())); }},
    {"int", "f", [](const Call& call) { return Value::of_float(std::trunc(call[0].as_float())); }},
    {"fraction", "f", fraction},

    {"PI", "", [](const Call&) { return Value::of_float(pi); }},
    {"E", "", [](const Call&) { return Value::of_float(std::numbers::e); }},
    {"sqrt", "f", [](const Call& call) { return Value::of_float(std::sqrt(call[0].as_float())); }},
    {"to_degrees", "f", [](const Call& call) { return Value::of_float(call[0].as_float() * (180.0 / pi)); }},
    {"to_radians", "f", [](const Call& call) { return Value::of_float(call[0].as_float() * (pi / 180.0)); }},
    {"exp", "f", series<maths::exp>},
    {"ln", "f", series<maths::ln>},
    {"log", "f", series<maths::log10>},
    {"log", "ff", series_of_two<log_in_base>},
    {"sin", "f", series<maths::sin>},
    {"cos", "f", series<maths::cos>},
    {"tan", "f", series<maths::tan>},
    {"asin", "f", series<maths::asin>},
    {"acos", "f", series<maths::acos>},
    {"atan", "f", series<maths::atan>},
    {"atan", "ff", series_of_two<maths::atan2>},
    {"sinh", "f", series<maths::sinh>},
    {"cosh", "f", series<maths::cosh>},
    {"tanh", "f", series<maths::tanh>},
    {"asinh", "f", series<maths::asinh>},
    {"acosh", "f", series<maths::acosh>},
    {"atanh", "f", series<maths::atanh>},
    {"hypot", "ff", series_of_two<maths::hypot>},
});

}  // namespace

std::span<const BuiltIn> number_functions() {
  return functions;
}

}  // namespace pokeable::rhai
