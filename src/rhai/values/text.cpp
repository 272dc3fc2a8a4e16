#include "rhai/values/text.h"

#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <limits>

#include "rhai/utf8.h"

namespace pokeable::rhai {
namespace {

constexpr int operations_per_item = 4;
constexpr int quoted_bytes_per_operation = 2;
constexpr int operations_per_float_trial = 40;

/// A positive number as d.ddd times a power of ten.
struct Decimal {
  std::string digits;
  int exponent = 0;
};

/// The fewest digits that read back as the same number.
Decimal shortest_decimal(Meter& meter, double magnitude) {
  // A normal float holds 15 digits faithfully, so any shorter form shows up as trailing zeros.
  const bool is_normal = magnitude >= std::numeric_limits<double>::min();
  std::array<char, 32> buffer{};
  for (int digits = is_normal ? 15 : 1; digits <= 17; ++digits) {
    meter.charge(operations_per_float_trial);
    std::snprintf(buffer.data(), buffer.size(), "%.*e", digits - 1, magnitude);
    if (std::strtod(buffer.data(), nullptr) == magnitude) break;
  }
  Decimal decimal;
  const char* next = buffer.data();
  for (; *next != 'e'; ++next) {
    if (*next >= '0' && *next <= '9') decimal.digits += *next;
  }
  decimal.digits.erase(decimal.digits.find_last_not_of('0') + 1);
  decimal.exponent = std::atoi(next + 1);
  return decimal;
}

std::string in_scientific_form(Decimal decimal) {
  if (decimal.digits.size() > 1) decimal.digits.insert(1, 1, '.');
  return join({decimal.digits, "e", std::to_string(decimal.exponent)});
}

std::string in_plain_form(Decimal decimal) {
  if (decimal.exponent < 0) return join({"0.", std::string(-decimal.exponent - 1, '0'), decimal.digits});
  const std::size_t whole_digits = decimal.exponent + 1;
  if (decimal.digits.size() <= whole_digits) decimal.digits.resize(whole_digits + 1, '0');
  return decimal.digits.insert(whole_digits, 1, '.');
}

std::string float_text(Meter& meter, double number, TextStyle style) {
  if (std::isnan(number)) return "NaN";
  if (std::isinf(number)) return number < 0.0 ? "-inf" : "inf";
  if (number == 0.0) return style == TextStyle::debug && std::signbit(number) ? "-0.0" : "0.0";

  const double magnitude = std::abs(number);
  const bool is_plain = style == TextStyle::debug ? magnitude >= 1e-4 && magnitude < 1e16
                                                  : magnitude >= 1e-13 && magnitude <= 1e13;
  const Decimal decimal = shortest_decimal(meter, magnitude);
  return join({number < 0.0 ? "-" : "", is_plain ? in_plain_form(decimal) : in_scientific_form(decimal)});
}

void append_quoted(std::string& text, std::string_view contents, char quote) {
  constexpr std::string_view escaped{"\0\t\n\r\\", 5};
  constexpr std::string_view escape_letters = "0tnr\\";
  constexpr std::string_view hex_digits = "0123456789abcdef";
  text += quote;
  for (const unsigned char byte : contents) {
    if (const std::size_t index = escaped.find(static_cast<char>(byte)); index != escaped.npos) {
      text += {'\\', escape_letters[index]};
    } else if (byte == quote) {
      text += {'\\', quote};
    } else if (byte < ' ' || byte == 0x7F) {
      text += join(
          {"\\u{", hex_digits.substr(byte / 16, byte < 16 ? 0 : 1), hex_digits.substr(byte % 16, 1), "}"});
    } else {
      text += static_cast<char>(byte);
    }
  }
  text += quote;
}

std::string range_text(const Range& range) {
  const std::string from = std::to_string(range.from);
  const std::string to = std::to_string(range.to);
  if (range.step != 1) return join({"range(", from, ", ", to, ", ", std::to_string(range.step), ")"});
  return join({from, range.is_inclusive ? "..=" : "..", to});
}

std::string character_text(char32_t character, TextStyle style) {
  std::string plain;
  append_character(plain, character);
  if (style == TextStyle::display) return plain;
  std::string quoted;
  append_quoted(quoted, plain, '\'');
  return quoted;
}

/// Apart from `append_value`, so that its temporaries stay out of that recursion's stack frames.
[[gnu::noinline]] void append_leaf(Meter& meter, std::string& text, const Value& value, TextStyle style) {
  if (value.is_unit()) {
    text += style == TextStyle::debug ? "()" : "";
  } else if (value.is_bool()) {
    text += value.as_bool() ? "true" : "false";
  } else if (value.is_int()) {
    text += std::to_string(value.as_int());
  } else if (value.is_float()) {
    text += float_text(meter, value.as_float(), style);
  } else if (value.is_char()) {
    text += character_text(value.as_char(), style);
  } else if (value.is_range()) {
    text += range_text(value.as_range());
  } else if (value.is_function()) {
    text += join({"Fn(", value.as_function().name, ")"});
  } else if (style == TextStyle::debug) {
    meter.charge(value.as_string().size() / quoted_bytes_per_operation);
    append_quoted(text, value.as_string(), '"');
  } else {
    text += value.as_string();
  }
}

void append_value(Meter& meter, std::string& text, const Value& value, TextStyle style) {
  if (!meter.charge(operations_per_item)) return;
  const char* separator = "";
  if (value.is_array()) {
    text += '[';
    for (const Value& item : value.as_array()) {
      text += std::exchange(separator, ", ");
      append_value(meter, text, item, TextStyle::debug);
    }
    text += ']';
  } else if (value.is_map()) {
    text += "#{";
    for (const MapEntry& entry : value.as_map()) {
      text += std::exchange(separator, ", ");
      append_quoted(text, entry.key, '"');
      text += ": ";
      append_value(meter, text, entry.value, TextStyle::debug);
    }
    text += '}';
  } else {
    append_leaf(meter, text, value, style);
  }
}

}  // namespace

std::string to_text(Meter& meter, const Value& value, TextStyle style) {
  std::string text;
  if (meter.charge_for(value.weight())) append_value(meter, text, value, style);
  return text;
}

std::string to_text(const Value& value) {
  Meter unlimited({.operations = std::numeric_limits<std::uint64_t>::max()});
  return to_text(unlimited, value);
}

}  // namespace pokeable::rhai
