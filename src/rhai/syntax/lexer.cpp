#include "rhai/syntax/lexer.h"

#include <algorithm>
#include <array>

#include "rhai/utf8.h"

namespace pokeable::rhai {
namespace {

constexpr auto keywords = std::to_array<std::string_view>({
    "as",
    "break",
    "catch",
    "const",
    "continue",
    "do",
    "else",
    "export",
    "fn",
    "for",
    "if",
    "import",
    "in",
    "let",
    "loop",
    "private",
    "return",
    "switch",
    "this",
    "throw",
    "try",
    "until",
    "while",
    // Rhai reserves these for later.
    "async",
    "await",
    "case",
    "default",
    "go",
    "goto",
    "is",
    "match",
    "module",
    "new",
    "nil",
    "null",
    "package",
    "protected",
    "public",
    "shared",
    "spawn",
    "static",
    "super",
    "sync",
    "thread",
    "use",
    "var",
    "void",
    "with",
    "yield",
});

/// Each comes before any shorter one that it starts with. The parser has hints for the four that are not
/// Rhai.
constexpr auto symbols = std::to_array<std::string_view>({
    "===", "!==", "**=", "<<=", ">>=", "..=", "++", "--", "**", "<<", ">>", "..", "==", "!=",
    "<=",  ">=",  "&&",  "||",  "??",  "?.",  "?[", "=>", "::", "#{", "+=", "-=", "*=", "/=",
    "%=",  "&=",  "|=",  "^=",  "+",   "-",   "*",  "/",  "%",  "&",  "|",  "^",  "!",  "<",
    ">",   "=",   "(",   ")",   "[",   "]",   "{",  "}",  ",",  ";",  ":",  ".",  "?",
});

bool is_word_character(char character) {
  return digit_value(character) < 36 || character == '_';
}

bool is_curly_quote(char32_t character) {
  return character >= U'‘' && character <= U'‟';
}

}  // namespace

int digit_value(char character) {
  if (character >= '0' && character <= '9') return character - '0';
  if (character >= 'a' && character <= 'z') return character - 'a' + 10;
  if (character >= 'A' && character <= 'Z') return character - 'A' + 10;
  return 36;
}

bool is_name(std::string_view text) {
  const std::size_t first = text.find_first_not_of('_');
  return first != text.npos && digit_value(text[first]) >= 10 && std::ranges::all_of(text, is_word_character);
}

Lexer::Lexer(std::string_view source) : source_(source) {
  if (const std::size_t length = valid_utf8_length(source); length < source.size()) {
    advance(length);
    fail(position_, {"the text is not valid UTF-8"});
  }
  if (rest().starts_with("\xEF\xBB\xBF")) offset_ += 3;
  if (rest().starts_with("#!")) advance(rest().find('\n'));
}

Token Lexer::next(bool is_operand_due) {
  skip_blanks();
  token_offset_ = offset_;
  token_position_ = position_;
  if (is_at_end()) return finish(Token::Kind::end);

  const char first = peek();
  if (digit_value(peek(first == '-' && is_operand_due ? 1 : 0)) < 10) return read_number();
  if (is_word_character(first)) return read_word();
  if (first == '"' || first == '\'') return read_quoted(first);
  if (first == '#' && (peek(1) == '"' || peek(1) == '#')) return read_raw_string();
  if (skip("`")) {
    if (!skip("\n")) skip("\r\n");
    return read_template();
  }
  return read_symbol();
}

Token Lexer::resume_template() {
  token_offset_ = offset_;
  token_position_ = position_;
  return read_template();
}

void Lexer::fail(Position position, Phrases cause) {
  if (!error_) error_ = Error{position.line, position.column, join(cause)};
  offset_ = source_.size();
}

char Lexer::peek(std::size_t ahead) const {
  return offset_ + ahead < source_.size() ? source_[offset_ + ahead] : '\0';
}

std::string_view Lexer::advance(std::size_t bytes) {
  const std::string_view passed = rest().substr(0, bytes);
  for (const char byte : passed) {
    if (byte == '\n') {
      position_ = {position_.line + 1, 1};
    } else if (!is_continuation_byte(byte)) {
      ++position_.column;
    }
  }
  offset_ += passed.size();
  return passed;
}

bool Lexer::skip(std::string_view text) {
  if (peek() != text[0] || !rest().starts_with(text)) return false;
  advance(text.size());
  return true;
}

Token Lexer::finish(Token::Kind kind, Value value) {
  if (error_) return {.position = token_position_};
  return {kind, source_.substr(token_offset_, offset_ - token_offset_), token_position_, std::move(value)};
}

void Lexer::skip_blanks() {
  while (!is_at_end()) {
    std::size_t after = offset_;
    if (is_white_space(read_character(source_, after))) {
      advance(after - offset_);
    } else if (rest().starts_with("//")) {
      advance(rest().find('\n'));
    } else if (rest().starts_with("/*")) {
      skip_block_comment();
    } else {
      return;
    }
  }
}

void Lexer::skip_block_comment() {
  const Position start = position_;
  int depth = 0;
  do {
    if (is_at_end()) return fail(start, {"this comment is never closed with '*/'"});
    if (skip("/*")) {
      ++depth;
    } else if (skip("*/")) {
      --depth;
    } else {
      advance();
    }
  } while (depth > 0);
}

Token Lexer::read_word() {
  const std::string_view ahead = rest();
  const std::string_view word = advance(std::ranges::find_if_not(ahead, is_word_character) - ahead.begin());
  if (word == "_") return finish(Token::Kind::symbol);
  if (word == "true" || word == "false") return finish(Token::Kind::literal, Value::of_bool(word == "true"));
  if (!is_name(word))
    fail(token_position_, {"'", word, "' is not a valid name: a letter must come before any digit"});
  return finish(std::ranges::find(keywords, word) != keywords.end() ? Token::Kind::keyword
                                                                    : Token::Kind::name);
}

Token Lexer::read_symbol() {
  if (!is_word_character(peek(3)) && skip("!in")) return finish(Token::Kind::symbol);
  for (const std::string_view symbol : symbols) {
    if (skip(symbol)) return finish(Token::Kind::symbol);
  }

  std::size_t after = offset_;
  const char32_t character = read_character(source_, after);
  const std::string_view written = source_.substr(offset_, after - offset_);
  if (is_curly_quote(character)) {
    fail(position_, {written, " is a curly quote: use a straight one, \" or '"});
  } else if (character < ' ' || (character >= 0x200B && character <= 0x200F) || character == 0xFEFF) {
    fail(position_, {"unexpected invisible character"});
  } else {
    fail(position_, {"unexpected character '", written, "'"});
  }
  return finish(Token::Kind::end);
}

}  // namespace pokeable::rhai
