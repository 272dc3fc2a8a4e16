#include "rhai/syntax/parser.h"

#include <array>

#include "rhai/utf8.h"

namespace pokeable::rhai {
namespace {

struct Hint {
  std::string_view token;
  std::string_view advice;
};

/// For habits from other languages.
constexpr auto hints = std::to_array<Hint>({
    {"++", " (write '+= 1')"},
    {"--", " (write '-= 1')"},
    {"===", " (write '==')"},
    {"!==", " (write '!=')"},
    {"=", " (to compare, write '==')"},
    {"?", " (write 'if a { b } else { c }')"},
    {"var", " (write 'let')"},
    {"null", " (write '()')"},
    {"nil", " (write '()')"},
    {"match", " (write 'switch')"},
    {"default", " (write '_')"},
    {"as", " (write 'to_int' or 'to_float')"},
});

std::string describe_token(const Token& token) {
  constexpr std::size_t most_characters = 24;
  if (token.kind == Token::Kind::end) return "the end of the script";
  const std::string_view line = token.text.substr(0, token.text.find('\n'));
  const std::string_view sort = token.kind == Token::Kind::keyword ? "the reserved word " : "";
  std::string text = join({sort, "'", slice_characters(line, 0, most_characters), "'"});
  for (const Hint& hint : hints) {
    if (hint.token == token.text) text += hint.advice;
  }
  return text;
}

bool ends_an_operand(const Token& token) {
  if (token.kind == Token::Kind::name || token.kind == Token::Kind::literal) return true;
  return token.text == ")" || token.text == "]" || token.text == "}" || token.text == "this";
}

}  // namespace

Parser::Level::Level(Parser& parser) : parser_(parser) {
  const int limit = parser.limits_.expression_depth;
  if (++parser.depth_ > limit) {
    parser.fail(parser.token_.position,
                {"over the limit of ", std::to_string(limit), " levels of expression depth"});
  }
}

Parser::Parser(std::string_view source, const Limits& limits, Tree& tree)
    : lexer_(source), limits_(limits), tree_(tree) {}

std::optional<Error> Parser::parse_script() {
  FunctionSyntax& top_level = *tree_.add_function();
  function_ = &top_level;
  advance();
  top_level.body = parse_statements("");
  return lexer_.error();
}

void Parser::advance() {
  previous_end_ = lexer_.position();
  if (token_.value.weight().string_bytes > limits_.string_bytes) {
    fail(token_.position,
         {"over the limit of ", std::to_string(limits_.string_bytes), " bytes of string in one value"});
  }
  token_ = lexer_.next(!ends_an_operand(token_));
}

bool Parser::is_at(std::string_view text) const {
  return token_.text == text && (token_.kind == Token::Kind::symbol || token_.kind == Token::Kind::keyword);
}

bool Parser::accept(std::string_view text) {
  if (!is_at(text)) return false;
  advance();
  return true;
}

void Parser::expect(std::string_view text, std::string_view purpose) {
  if (!accept(text)) fail_expecting({"'", text, "' ", purpose});
}

std::string_view Parser::expect_name(std::string_view what) {
  if (token_.kind != Token::Kind::name) fail_expecting({what});
  const std::string_view name = token_.text;
  advance();
  return name;
}

bool Parser::has_next_item(std::string_view closer, std::string_view purpose, bool is_first) {
  const bool may_go_on = is_first || accept(",");
  if (accept(closer)) return false;
  if (may_go_on && !is_at_end()) return true;
  fail_expecting({may_go_on ? "'" : "',' or '", closer, "' ", purpose});
  return false;
}

void Parser::fail(Position position, Phrases cause) {
  lexer_.fail(position, cause);
  token_ = {.position = position};
}

void Parser::fail_expecting(Phrases expected) {
  // A script that stops short is at fault where its text ends, not on some blank line below.
  const Position position = is_at_end() ? previous_end_ : token_.position;
  fail(position, {"expected ", join(expected), ", but found ", describe_token(token_)});
}

Node* Parser::make(Node::Kind kind, Position position) {
  Node& node = tree_.nodes.emplace_back();
  node.kind = kind;
  node.position = position;
  return &node;
}

Node* Parser::make_literal(Value value) {
  Node* literal = make(Node::Kind::literal, token_.position);
  literal->value = std::move(value);
  return literal;
}

}  // namespace pokeable::rhai
