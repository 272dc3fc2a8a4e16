// A parsed script. Statements and expressions are both nodes, since nearly every statement has a value.
//
// A chain such as `1 + 2 + 3`, `a.b().c` or `else if` is one node with a child for each link. So the tree is
// no deeper than the script's nesting, which is limited, and it is safe to walk by recursion.
#pragma once

#include <cstdint>
#include <deque>
#include <set>
#include <string_view>
#include <vector>

#include "rhai/limits.h"
#include "rhai/syntax/position.h"
#include "rhai/value.h"
#include "rhai/values/operators.h"

namespace pokeable::rhai {

using NameSet = std::set<std::string_view>;

struct FunctionSyntax;

struct Node {
  /// Each comment lists the node's children.
  enum class Kind : std::uint8_t {
    literal,
    variable,
    global_constant,
    this_value,
    closure,
    array,          // items
    map,            // a literal key and a value for each entry
    interpolation,  // parts
    call,           // arguments
    unary,          // operand
    operation,      // first operand, then links of one precedence
    link,           // the operand that follows `op`
    chain,          // base, then properties, indexes and methods
    property,
    index,        // key
    method,       // arguments
    block,        // statements
    declaration,  // initial value
    assignment,   // target, value
    conditional,  // a condition and a block for each branch, then any `else` block
    selection,    // subject, then cases
    switch_case,  // patterns (none for the default), guard, body
    while_loop,   // condition, body
    do_loop,      // body, condition to go on
    for_loop,     // sequence, body, the item's variable, then any counter's
    try_catch,    // body, handler
    break_loop,   // any value
    continue_loop,
    return_value,  // any value
    throw_value,   // any value
  };

  Kind kind = Kind::literal;
  Operator op = Operator::none;
  /// For a declaration.
  bool is_constant = false;
  /// For a chain's link: whether it was written `?.` or `?[`.
  bool is_optional = false;
  Position position;
  /// Of a variable, a function, a property or a caught error.
  std::string_view name;
  Value value;
  const FunctionSyntax* function = nullptr;
  std::vector<const Node*> children;

  void add(const Node* child) { children.push_back(child); }
  const Node& child(std::size_t index) const { return *children[index]; }
};

inline bool is_variable(const Node& node) {
  return node.kind == Node::Kind::variable || node.kind == Node::Kind::this_value;
}

struct FunctionSyntax {
  /// Among the tree's functions.
  int index = 0;
  /// Empty for the top level and for a closure.
  std::string_view name;
  Position position;
  bool is_private = false;
  std::vector<std::string_view> parameters;
  const Node* body = nullptr;
  /// The variables that it or its closures name.
  NameSet mentioned;
  /// Those that its closures name.
  NameSet captured;
};

/// It owns its nodes, and refers to the source's text.
struct Tree {
  std::deque<Node> nodes;
  /// The top level, then the named functions and the closures as they come.
  std::deque<FunctionSyntax> functions;

  FunctionSyntax* add_function() {
    return &functions.emplace_back(FunctionSyntax{static_cast<int>(functions.size())});
  }
};

}  // namespace pokeable::rhai
