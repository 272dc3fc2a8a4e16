// The lexer's numbers, characters and strings.
#include <cerrno>
#include <cstdlib>

#include "rhai/syntax/lexer.h"
#include "rhai/utf8.h"

namespace pokeable::rhai {
namespace {

/// Digits that are too many for an integer make a float, as in Rhai.
Value decimal_value(const std::string& digits) {
  char* end = nullptr;
  errno = 0;
  const long long integer = std::strtoll(digits.c_str(), &end, 10);
  if (errno == 0 && *end == '\0') return Value::of_int(integer);
  return Value::of_float(std::strtod(digits.c_str(), nullptr));
}

int hex_digits_after(char escape) {
  if (escape == 'x') return 2;
  if (escape == 'u') return 4;
  return escape == 'U' ? 8 : 0;
}

}  // namespace

Token Lexer::read_number() {
  const bool is_negative = skip("-");
  if (skip("0x") || skip("0X")) return read_radix_number(16, is_negative);
  if (skip("0o") || skip("0O")) return read_radix_number(8, is_negative);
  if (skip("0b") || skip("0B")) return read_radix_number(2, is_negative);

  std::string digits = is_negative ? "-" : "";
  read_digits(digits);
  // A dot may also start a range or a method's name.
  const bool is_letter_after_dot = digit_value(peek(1)) >= 10 && digit_value(peek(1)) < 36;
  if (peek() == '.' && peek(1) != '.' && peek(1) != '_' && !is_letter_after_dot) {
    digits += advance();
    read_digits(digits);
  }
  const std::size_t marker_length = peek(1) == '+' || peek(1) == '-' ? 2 : 1;
  if ((peek() == 'e' || peek() == 'E') && digit_value(peek(marker_length)) < 10) {
    digits += advance(marker_length);
    read_digits(digits);
  }
  if (digit_value(peek()) < 36) fail(position_, {"unexpected '", rest().substr(0, 1), "' in a number"});
  return finish(Token::Kind::literal, decimal_value(digits));
}

Token Lexer::read_radix_number(int radix, bool is_negative) {
  if (digit_value(peek()) == 36 && peek() != '_') fail(token_position_, {"this number has no digits"});
  std::uint64_t bits = 0;
  for (; digit_value(peek()) < 36 || peek() == '_'; advance()) {
    if (peek() == '_') continue;
    const int digit = digit_value(peek());
    if (digit >= radix) fail(position_, {"unexpected '", rest().substr(0, 1), "' in a number"});
    if (bits > UINT64_MAX / radix) fail(token_position_, {"this number does not fit in 64 bits"});
    bits = bits * radix + digit;
  }
  return finish(Token::Kind::literal,
                Value::of_int(static_cast<std::int64_t>(is_negative ? 0 - bits : bits)));
}

void Lexer::read_digits(std::string& digits) {
  for (; digit_value(peek()) < 10 || peek() == '_'; advance()) {
    if (peek() != '_') digits += peek();
  }
}

Token Lexer::read_quoted(char quote) {
  const std::string_view closer = advance();
  std::string text;
  while (!error_) {
    if (is_at_end() || peek() == '\n') {
      fail(token_position_,
           {"this ", quote == '"' ? "string" : "character", " has no closing ", closer, " on its line"});
    } else if (peek() == '\\') {
      read_escape(text);
    } else if (quote == '"' && skip("\"\"")) {
      text += quote;
    } else if (skip(closer)) {
      break;
    } else {
      text += advance();
    }
  }
  if (quote == '"') return finish(Token::Kind::literal, Value::of_string(text));
  if (count_characters(text) != 1) {
    fail(token_position_, {"single quotes hold exactly one character: a string needs double quotes"});
    return finish(Token::Kind::end);
  }
  std::size_t offset = 0;
  return finish(Token::Kind::literal, Value::of_char(read_character(text, offset)));
}

void Lexer::read_escape(std::string& text) {
  constexpr std::string_view letters = "tnr\\\"'";
  constexpr std::string_view meanings = "\t\n\r\\\"'";
  const Position start = position_;
  advance();

  if (skip("\n") || skip("\r\n")) {
    // The string goes on, lined up with its first character.
    while (position_.column <= token_position_.column && (peek() == ' ' || peek() == '\t')) {
      advance();
    }
    return;
  }
  if (const std::size_t index = letters.find(peek()); index != letters.npos) {
    text += meanings[index];
    advance();
    return;
  }

  const int digits = hex_digits_after(peek());
  if (digits == 0) return fail(start, {"unknown escape '\\", slice_characters(rest(), 0, 1), "'"});
  char32_t code = 0;
  advance();
  for (int digit = 0; digit < digits; ++digit, advance()) {
    if (digit_value(peek()) >= 16)
      return fail(start, {"this escape needs ", std::to_string(digits), " hex digits"});
    code = code * 16 + digit_value(peek());
  }
  if (!is_character(code)) return fail(start, {"this escape is not a Unicode character"});
  append_character(text, code);
}

Token Lexer::read_raw_string() {
  const std::string closer = join({"\"", advance(rest().find_first_not_of('#'))});
  if (!skip("\"")) fail(token_position_, {"unexpected character '#'"});
  const std::string_view text = advance(rest().find(closer));
  if (!skip(closer)) fail(token_position_, {"this raw string is never closed"});
  return finish(Token::Kind::literal, Value::of_string(text));
}

Token Lexer::read_template() {
  std::string text;
  while (!is_at_end()) {
    if (skip("``")) {
      text += '`';
    } else if (skip("\\${")) {
      text += "${";
    } else if (skip("`")) {
      return finish(Token::Kind::literal, Value::of_string(text));
    } else if (skip("${")) {
      return finish(Token::Kind::template_part, Value::of_string(text));
    } else {
      text += advance();
    }
  }
  fail(token_position_, {"this string has no closing `"});
  return finish(Token::Kind::end);
}

}  // namespace pokeable::rhai
