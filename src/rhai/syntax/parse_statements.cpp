// The parser's statements and functions.
#include <algorithm>
#include <array>

#include "rhai/syntax/parser.h"

namespace pokeable::rhai {
namespace {

using Kind = Node::Kind;

struct AssignmentSymbol {
  std::string_view text;
  Operator op;
};

constexpr auto assignment_symbols = std::to_array<AssignmentSymbol>({
    {"=", Operator::none},
    {"+=", Operator::add},
    {"-=", Operator::subtract},
    {"*=", Operator::multiply},
    {"/=", Operator::divide},
    {"%=", Operator::remainder},
    {"**=", Operator::power},
    {"<<=", Operator::shift_left},
    {">>=", Operator::shift_right},
    {"&=", Operator::bit_and},
    {"|=", Operator::bit_or},
    {"^=", Operator::bit_xor},
});

bool is_assignable(const Node& target) {
  if (target.kind != Kind::chain) return is_variable(target);
  const auto is_method = [](const Node* link) { return link->kind == Kind::method; };
  return is_variable(target.child(0)) && std::ranges::none_of(target.children, is_method);
}

}  // namespace

Node* Parser::parse_statements(std::string_view closer) {
  Node* block = make(Kind::block, token_.position);
  while (!is_at_end() && !is_at(closer)) {
    if (accept(";")) continue;
    if (depth_ == 0 && (is_at("fn") || is_at("private"))) {
      parse_function();
    } else if (const Node* braced = parse_braced_statement()) {
      block->add(braced);
    } else {
      block->add(parse_statement());
      if (is_at_end() || is_at(closer) || accept(";")) continue;
      // The next line is seldom to blame.
      if (token_.position.line > previous_end_.line) token_.position = previous_end_;
      fail_expecting({"';' to end the statement"});
    }
  }
  return block;
}

Node* Parser::parse_block(std::string_view purpose) {
  const Level level(*this);
  const Position start = token_.position;
  expect("{", purpose);
  Node* block = parse_statements("}");
  block->position = start;
  if (!accept("}")) fail_expecting({"'}' to close the '{' on line ", std::to_string(start.line)});
  return block;
}

Node* Parser::parse_statement() {
  if (Node* braced = parse_braced_statement()) return braced;
  if (Node* jump = parse_jump()) return jump;
  if (is_at("let") || is_at("const")) return parse_declaration();
  if (is_at("do")) return parse_do_loop();
  if (is_at("fn") || is_at("private"))
    fail(token_.position, {"a function can be defined only at the top level"});
  return parse_expression_or_assignment();
}

Node* Parser::parse_braced_statement() {
  if (is_at("{")) return parse_block("");
  if (is_at("if")) return parse_conditional();
  if (is_at("switch")) return parse_selection();
  if (is_at("while") || is_at("loop")) return parse_while_loop();
  if (is_at("for")) return parse_for_loop();
  if (is_at("try")) return parse_try_catch();
  return nullptr;
}

Node* Parser::parse_jump() {
  const Position start = token_.position;
  if (accept("continue")) return make(Kind::continue_loop, start);
  Node* jump = nullptr;
  if (accept("break")) {
    jump = make(Kind::break_loop, start);
  } else if (accept("return")) {
    jump = make(Kind::return_value, start);
  } else if (accept("throw")) {
    jump = make(Kind::throw_value, start);
  } else {
    return nullptr;
  }
  if (!is_at_end() && !is_at(";") && !is_at("}") && !is_at(",") && !is_at(")")) jump->add(parse_expression());
  return jump;
}

Node* Parser::parse_declaration() {
  const bool is_constant = is_at("const");
  advance();
  Node* declaration = make(Kind::declaration, token_.position);
  declaration->is_constant = is_constant;
  declaration->name = expect_name("a name for the variable");
  declaration->add(accept("=") ? parse_expression() : make_literal({}));
  return declaration;
}

Node* Parser::parse_expression_or_assignment() {
  Node* target = parse_expression();
  for (const AssignmentSymbol& symbol : assignment_symbols) {
    if (!is_at(symbol.text)) continue;
    Node* assignment = make(Kind::assignment, token_.position);
    if (!is_assignable(*target))
      fail(token_.position, {"only a variable or a part of one can be assigned to"});
    advance();
    assignment->op = symbol.op;
    assignment->add(target);
    assignment->add(parse_expression());
    return assignment;
  }
  return target;
}

Node* Parser::parse_conditional() {
  Node* conditional = make(Kind::conditional, token_.position);
  while (accept("if")) {
    conditional->add(parse_expression());
    conditional->add(parse_block("after the condition"));
    if (!accept("else")) return conditional;
  }
  conditional->add(parse_block("or 'if' after 'else'"));
  return conditional;
}

Node* Parser::parse_selection() {
  const Level level(*this);
  Node* selection = make(Kind::selection, token_.position);
  advance();
  selection->add(parse_expression());
  expect("{", "to start the cases");
  bool has_default = false;
  while (!is_at_end() && !is_at("}")) {
    if (has_default) fail(token_.position, {"the default case '_' must come last"});
    selection->add(parse_case(has_default));
  }
  expect("}", "to end the cases");
  return selection;
}

Node* Parser::parse_case(bool& is_default) {
  Node* branch = make(Kind::switch_case, token_.position);
  is_default = accept("_");
  if (!is_default) {
    do {
      branch->add(parse_expression(true));
    } while (accept("|"));
  }
  branch->add(!is_default && accept("if") ? parse_expression() : make_literal(Value::of_bool(true)));
  expect("=>", "after the case");

  const Node* braced = parse_braced_statement();
  branch->add(braced ? braced : parse_statement());
  if (!accept(",") && !braced && !is_at("}")) fail_expecting({"',' between the cases"});
  return branch;
}

Node* Parser::parse_while_loop() {
  Node* loop = make(Kind::while_loop, token_.position);
  const bool has_condition = is_at("while");
  advance();
  loop->add(has_condition ? parse_expression() : make_literal(Value::of_bool(true)));
  loop->add(parse_block("to start the loop"));
  return loop;
}

Node* Parser::parse_do_loop() {
  Node* loop = make(Kind::do_loop, token_.position);
  advance();
  loop->add(parse_block("after 'do'"));
  if (accept("until")) {
    Node* negation = make(Kind::unary, token_.position);
    negation->op = Operator::logical_not;
    negation->add(parse_expression());
    loop->add(negation);
  } else {
    expect("while", "or 'until' after the loop");
    loop->add(parse_expression());
  }
  return loop;
}

Node* Parser::parse_for_loop() {
  Node* loop = make(Kind::for_loop, token_.position);
  advance();
  const bool has_counter = accept("(");
  Node* item = make(Kind::variable, token_.position);
  item->name = expect_name("a name for the loop's variable");
  Node* counter = nullptr;
  if (has_counter) {
    expect(",", "before the counter's name");
    counter = make(Kind::variable, token_.position);
    counter->name = expect_name("a name for the counter");
    expect(")", "after the counter's name");
  }
  expect("in", "after the loop's variable");
  loop->add(parse_expression());
  loop->add(parse_block("to start the loop"));
  loop->add(item);
  if (counter) loop->add(counter);
  return loop;
}

Node* Parser::parse_try_catch() {
  Node* attempt = make(Kind::try_catch, token_.position);
  advance();
  attempt->add(parse_block("after 'try'"));
  expect("catch", "after the 'try' block");
  if (accept("(")) {
    attempt->name = expect_name("a name for the error");
    expect(")", "after the error's name");
  }
  attempt->add(parse_block("after 'catch'"));
  return attempt;
}

void Parser::parse_function() {
  FunctionSyntax* const top_level = std::exchange(function_, tree_.add_function());
  function_->is_private = accept("private");
  expect("fn", "after 'private'");
  function_->position = token_.position;
  const bool has_quoted_type = token_.value.is_string();
  if (!has_quoted_type) function_->name = expect_name("a name for the function");
  if (has_quoted_type || is_at(".")) {
    fail(function_->position, {"a method for one type, 'fn type.name()', is not supported"});
  }
  expect("(", "after the function's name");
  parse_parameters(")");
  function_->body = parse_block("to start the function");
  function_ = top_level;
}

void Parser::parse_parameters(std::string_view closer) {
  std::vector<std::string_view>& parameters = function_->parameters;
  while (has_next_item(closer, "after the parameters", parameters.empty())) {
    const Position position = token_.position;
    const std::string_view name = expect_name("a name for the parameter");
    if (std::ranges::find(parameters, name) != parameters.end()) {
      fail(position, {"there are two parameters named '", name, "'"});
    }
    if (parameters.size() == most_arguments) {
      fail(position, {"over the limit of ", std::to_string(most_arguments), " parameters"});
    }
    parameters.push_back(name);
  }
}

}  // namespace pokeable::rhai
