// Builds a script's tree by recursive descent. After an error it returns placeholders, and stops soon.
#pragma once

#include <optional>
#include <string_view>

#include "rhai/limits.h"
#include "rhai/syntax/lexer.h"
#include "rhai/syntax/tree.h"

namespace pokeable::rhai {

class Parser {
 public:
  Parser(std::string_view source, const Limits& limits, Tree& tree);

  /// Fills the tree, which is of no use if there is an error.
  std::optional<Error> parse_script();

 private:
  /// One level of nesting, for as long as it lives.
  class Level {
   public:
    explicit Level(Parser& parser);
    ~Level() { --parser_.depth_; }

   private:
    Parser& parser_;
  };

  // Tokens, in parser.cpp.
  void advance();
  bool is_at(std::string_view text) const;
  bool is_at_end() const { return token_.kind == Token::Kind::end; }
  bool accept(std::string_view text);
  void expect(std::string_view text, std::string_view purpose);
  std::string_view expect_name(std::string_view what);
  /// Steps over the comma after a list's item. False, and past `closer`, once the list is over.
  bool has_next_item(std::string_view closer, std::string_view purpose, bool is_first);
  void fail(Position position, Phrases cause);
  void fail_expecting(Phrases expected);
  Node* make(Node::Kind kind, Position position);
  Node* make_literal(Value value);

  // Statements, in parse_statements.cpp.
  Node* parse_statements(std::string_view closer);
  Node* parse_block(std::string_view purpose);
  Node* parse_statement();
  /// These need no semicolon. Null if none starts here.
  Node* parse_braced_statement();
  /// `return` and its like. Null if none starts here.
  Node* parse_jump();
  Node* parse_declaration();
  Node* parse_expression_or_assignment();
  Node* parse_conditional();
  Node* parse_selection();
  Node* parse_case(bool& is_default);
  Node* parse_while_loop();
  Node* parse_do_loop();
  Node* parse_for_loop();
  Node* parse_try_catch();
  void parse_function();
  void parse_parameters(std::string_view closer);

  // Expressions, in parse_expressions.cpp.
  /// In a `switch` case's pattern, `|` parts the alternatives.
  Node* parse_expression(bool is_pattern = false);
  Node* parse_operation(int lowest_precedence, bool is_pattern);
  Node* parse_right_operand(Operator op, int precedence, bool is_pattern);
  Node* parse_unary();
  Node* parse_chain();
  Node* parse_link();
  Node* parse_primary();
  Node* parse_name();
  void parse_arguments(Node& call);
  Node* parse_array();
  Node* parse_map();
  Node* parse_interpolation();
  Node* parse_closure();

  Lexer lexer_;
  const Limits& limits_;
  Tree& tree_;
  Token token_;
  /// Just after the token before, where a missing semicolon belongs.
  Position previous_end_;
  FunctionSyntax* function_ = nullptr;
  int depth_ = 0;
};

}  // namespace pokeable::rhai
