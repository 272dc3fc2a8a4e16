// The parser's expressions.
#include <array>
#include <limits>

#include "rhai/syntax/parser.h"

namespace pokeable::rhai {
namespace {

using Kind = Node::Kind;

struct BinarySymbol {
  std::string_view text;
  Operator op = Operator::none;
  /// The higher binds the tighter.
  int precedence = 0;
};

constexpr auto binary_symbols = std::to_array<BinarySymbol>({
    {"||", Operator::logical_or, 1},
    {"|", Operator::bit_or, 1},
    {"^", Operator::bit_xor, 1},
    {"&&", Operator::logical_and, 2},
    {"&", Operator::bit_and, 2},
    {"==", Operator::equal, 3},
    {"!=", Operator::not_equal, 3},
    {"in", Operator::in, 4},
    {"!in", Operator::not_in, 4},
    {"<", Operator::less, 5},
    {"<=", Operator::less_or_equal, 5},
    {">", Operator::greater, 5},
    {">=", Operator::greater_or_equal, 5},
    {"??", Operator::coalesce, 6},
    {"..", Operator::range, 7},
    {"..=", Operator::inclusive_range, 7},
    {"+", Operator::add, 8},
    {"-", Operator::subtract, 8},
    {"*", Operator::multiply, 9},
    {"/", Operator::divide, 9},
    {"%", Operator::remainder, 9},
    {"**", Operator::power, 10},
    {"<<", Operator::shift_left, 11},
    {">>", Operator::shift_right, 11},
});

/// Its precedence is 0 if the token is no binary operator.
BinarySymbol binary_symbol_of(const Token& token, bool is_pattern) {
  if (token.kind != Token::Kind::symbol && token.kind != Token::Kind::keyword) return {};
  for (const BinarySymbol& symbol : binary_symbols) {
    if (symbol.text == token.text && !(is_pattern && symbol.op == Operator::bit_or)) return symbol;
  }
  return {};
}

}  // namespace

Node* Parser::parse_expression(bool is_pattern) {
  const Level level(*this);
  return parse_operation(1, is_pattern);
}

Node* Parser::parse_operation(int lowest_precedence, bool is_pattern) {
  const bool is_open_range = is_at("..") || is_at("..=");
  Node* left = is_open_range ? make_literal(Value::of_int(0)) : parse_unary();
  int chained_precedence = 0;
  for (;;) {
    const BinarySymbol symbol = binary_symbol_of(token_, is_pattern);
    if (symbol.precedence < lowest_precedence) return left;
    if (symbol.precedence != chained_precedence) {
      Node* operation = make(Kind::operation, left->position);
      operation->add(left);
      left = operation;
      chained_precedence = symbol.precedence;
    }
    Node* link = make(Kind::link, token_.position);
    link->op = symbol.op;
    advance();
    link->add(parse_right_operand(symbol.op, symbol.precedence, is_pattern));
    left->add(link);
  }
}

Node* Parser::parse_right_operand(Operator op, int precedence, bool is_pattern) {
  if (op == Operator::power) {
    const Level level(*this);
    return parse_operation(precedence, is_pattern);  // It groups from the right.
  }
  if (op == Operator::range &&
      (is_at("]") || is_at(")") || is_at("{") || is_at(";") || is_at(",") || is_at("=>"))) {
    return make_literal(Value::of_int(std::numeric_limits<std::int64_t>::max()));
  }
  if (Node* jump = op == Operator::coalesce ? parse_jump() : nullptr) return jump;
  return parse_operation(precedence + 1, is_pattern);
}

Node* Parser::parse_unary() {
  Operator op = Operator::none;
  if (is_at("-")) op = Operator::negate;
  if (is_at("+")) op = Operator::plus;
  if (is_at("!")) op = Operator::logical_not;
  if (op == Operator::none) return parse_chain();

  const Level level(*this);
  Node* unary = make(Kind::unary, token_.position);
  unary->op = op;
  advance();
  unary->add(parse_unary());
  return unary;
}

Node* Parser::parse_chain() {
  Node* base = parse_primary();
  Node* link = parse_link();
  if (!link) return base;
  Node* chain = make(Kind::chain, base->position);
  chain->add(base);
  for (; link; link = parse_link()) {
    chain->add(link);
  }
  return chain;
}

Node* Parser::parse_link() {
  const bool is_optional = is_at("?.") || is_at("?[");
  Node* link = nullptr;
  if (accept("[") || accept("?[")) {
    link = make(Kind::index, token_.position);
    link->add(parse_expression());
    expect("]", "after the index");
  } else if (accept(".") || accept("?.")) {
    link = make(Kind::property, token_.position);
    link->name = expect_name("the name of a property or a method");
    if (is_at("(")) {
      link->kind = Kind::method;
      parse_arguments(*link);
    }
  }
  if (link) link->is_optional = is_optional;
  return link;
}

Node* Parser::parse_primary() {
  const Position start = token_.position;
  if (token_.kind == Token::Kind::literal) {
    Node* literal = make_literal(token_.value);
    advance();
    return literal;
  }
  if (token_.kind == Token::Kind::name) return parse_name();
  if (token_.kind == Token::Kind::template_part) return parse_interpolation();
  if (accept("(")) {
    Node* inner = is_at(")") ? make(Kind::literal, start) : parse_expression();
    expect(")", "to close the '('");
    return inner;
  }
  if (accept("this")) return make(Kind::this_value, start);
  if (is_at("[")) return parse_array();
  if (is_at("#{")) return parse_map();
  if (is_at("|") || is_at("||")) return parse_closure();
  if (is_at("do")) return parse_do_loop();
  if (Node* braced = parse_braced_statement()) return braced;

  if (is_at("import") || is_at("export")) fail(start, {"'", token_.text, "' is not supported"});
  fail_expecting({"an expression"});
  return make_literal({});
}

Node* Parser::parse_name() {
  Node* node = make(Kind::variable, token_.position);
  node->name = expect_name("a name");
  if (accept("::")) {
    if (node->name != "global")
      fail(node->position, {"modules such as '", node->name, "::' are not supported"});
    node->kind = Kind::global_constant;
    node->name = expect_name("a name after 'global::'");
  }
  if (is_at("!") && token_.position.line == node->position.line) {
    fail(node->position, {"a call in the caller's scope, '", node->name, "!()', is not supported"});
  }
  if (is_at("(")) {
    node->kind = Kind::call;
    parse_arguments(*node);
  } else {
    function_->mentioned.insert(node->name);
  }
  return node;
}

void Parser::parse_arguments(Node& call) {
  advance();
  while (has_next_item(")", "after the arguments", call.children.empty())) {
    if (call.children.size() == most_arguments) {
      fail(token_.position, {"over the limit of ", std::to_string(most_arguments), " arguments"});
    }
    call.add(parse_expression());
  }
}

Node* Parser::parse_array() {
  Node* array = make(Kind::array, token_.position);
  advance();
  while (has_next_item("]", "after the array's items", array->children.empty())) {
    array->add(parse_expression());
  }
  return array;
}

Node* Parser::parse_map() {
  Node* map = make(Kind::map, token_.position);
  advance();
  NameSet keys;
  while (has_next_item("}", "after the map's entries", map->children.empty())) {
    const bool is_quoted = token_.kind == Token::Kind::literal && token_.value.is_string();
    Node* key = make_literal(is_quoted ? token_.value : Value::of_string(token_.text));
    if (is_quoted) {
      advance();
    } else {
      expect_name("the name of a property");
    }
    const std::string_view name = key->value.as_string();
    if (!keys.insert(name).second) fail(key->position, {"the map has two properties named '", name, "'"});
    expect(":", "after the property's name");
    map->add(key);
    map->add(parse_expression());
  }
  return map;
}

Node* Parser::parse_interpolation() {
  Node* interpolation = make(Kind::interpolation, token_.position);
  while (token_.kind == Token::Kind::template_part) {
    interpolation->add(make_literal(token_.value));
    advance();
    interpolation->add(parse_statements("}"));
    if (!is_at("}")) fail_expecting({"'}' to close the '${'"});
    token_ = lexer_.resume_template();
  }
  interpolation->add(make_literal(token_.value));
  advance();
  return interpolation;
}

Node* Parser::parse_closure() {
  Node* closure = make(Kind::closure, token_.position);
  FunctionSyntax* const outer = std::exchange(function_, tree_.add_function());
  function_->position = token_.position;
  closure->function = function_;
  if (!accept("||")) {
    advance();
    parse_parameters("|");
  }
  function_->body = parse_statement();

  for (const std::string_view parameter : function_->parameters) {
    function_->mentioned.erase(parameter);
  }
  for (const std::string_view name : function_->mentioned) {
    outer->mentioned.insert(name);
    outer->captured.insert(name);
  }
  function_ = outer;
  return closure;
}

}  // namespace pokeable::rhai
