// Cuts a script into tokens, one at a time.
//
// It also keeps the first syntax error, whoever finds it. From then on every token is the end, so the parser
// unwinds by itself.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rhai/error.h"
#include "rhai/syntax/position.h"
#include "rhai/value.h"
#include "rhai/values/meter.h"

namespace pokeable::rhai {

struct Token {
  enum class Kind : std::uint8_t {
    end,
    name,
    keyword,
    symbol,
    literal,
    /// The text of a back-tick string up to a `${`.
    template_part,
  };

  Kind kind = Kind::end;
  /// As written.
  std::string_view text;
  Position position;
  /// For a literal or a template's part.
  Value value;
};

/// The value of a digit in any radix up to 36, or 36 for any other character.
int digit_value(char character);
/// Whether the text could name a variable or a function.
bool is_name(std::string_view text);

class Lexer {
 public:
  /// `source` must outlive the tokens.
  explicit Lexer(std::string_view source);

  /// Where an operand is due, a minus sign is part of the number that follows it.
  Token next(bool is_operand_due);
  /// Reads on in a back-tick string, after the `}` of an interpolation.
  Token resume_template();

  /// Just after the last token.
  Position position() const { return position_; }

  void fail(Position position, Phrases cause);
  const std::optional<Error>& error() const { return error_; }

 private:
  char peek(std::size_t ahead = 0) const;
  std::string_view rest() const { return source_.substr(offset_); }
  bool is_at_end() const { return offset_ == source_.size(); }
  /// Steps over that many bytes and returns them.
  std::string_view advance(std::size_t bytes = 1);
  bool skip(std::string_view text);
  Token finish(Token::Kind kind, Value value = {});

  void skip_blanks();
  void skip_block_comment();
  Token read_word();
  Token read_symbol();

  // In lexer_literals.cpp.
  Token read_number();
  Token read_radix_number(int radix, bool is_negative);
  void read_digits(std::string& digits);
  Token read_quoted(char quote);
  void read_escape(std::string& text);
  Token read_raw_string();
  Token read_template();

  std::string_view source_;
  std::size_t offset_ = 0;
  Position position_;
  std::size_t token_offset_ = 0;
  Position token_position_;
  std::optional<Error> error_;
};

}  // namespace pokeable::rhai
