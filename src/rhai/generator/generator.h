// Turns a script's tree into bytecode. After an error it carries on, but its output is of no use.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "rhai/error.h"
#include "rhai/generator/emitter.h"
#include "rhai/generator/scope.h"
#include "rhai/syntax/tree.h"

namespace pokeable::rhai {

class Generator {
 public:
  Generator(const Tree& tree, const Limits& limits, Bytecode& bytecode);

  std::optional<Error> generate();

 private:
  /// Whether a node's code leaves its value on the stack.
  enum class Use : std::uint8_t { effect, value };

  struct Loop {
    Use use;
    int depth;
    Label next_round;
    /// Where `break` goes.
    Label exit;
  };

  /// The function that is being written.
  struct Work {
    const FunctionSyntax& syntax;
    Emitter code;
    Scope scope;
    Loop* loop = nullptr;
    /// Within a `catch`, the slot of what it caught. Otherwise -1.
    int caught_slot = -1;
  };

  // Functions, variables and tables, in generator.cpp.
  void name_functions();
  void generate_top_level();
  /// Declares the parameters after whatever the scope has already, and writes the body.
  void generate_body(Work& work);
  void finish_function(Work& work);
  void generate_closure(const Node& closure);
  /// The slot holds the value by now.
  void declare_local(std::string_view name, int slot, bool is_constant, Position position);
  std::optional<Variable> find_variable(const Node& node) const;
  int add_constant(Value value);
  int add_place(const Place& place);
  int add_site(const Node& call, int arguments, CallStyle style);
  void push_constant(Value value, Position position);
  void push_unit_for(Use use, Position position);
  void emit(Instruction instruction, int growth, Position position);
  void jump(Label& target, Position position);
  void fail(Position position, Phrases cause);
  Emitter& code() { return work_->code; }
  Scope& scope() { return work_->scope; }

  // In generate_expressions.cpp. Each but `jump_if` pushes one value.
  void push(const Node& node) { generate(node, Use::value); }
  void push_all(std::span<const Node* const> nodes);
  void push_expression(const Node& node);
  void push_variable(const Node& node);
  void push_collection(const Node& node);
  void push_interpolation(const Node& node);
  void push_operation(const Node& node);
  void apply_link(const Node& link);
  void jump_if(const Node& condition, bool truth, Label& target);

  // Calls and chains, in generate_calls.cpp.
  void push_call(const Node& call);
  void push_chain(const Node& chain);
  /// Calls the chain's first method on the variable's part itself, if it may change it. Returns how many of
  /// the chain's children that took, or 0.
  std::size_t call_in_place(const Node& chain);
  /// Pushes the keys of the links.
  Place push_place(const Variable& variable, std::span<const Node* const> links);
  void call_at(Place place, const Node& call, std::span<const Node* const> other_arguments);
  void generate_assignment(const Node& assignment);

  // In generate_statements.cpp.
  void generate(const Node& node, Use use);
  void generate_scoped(const Node& node, Use use);
  void generate_block(const Node& block, Use use);
  void generate_conditional(const Node& conditional, Use use);
  void generate_selection(const Node& selection, Use use);
  void generate_try_catch(const Node& attempt, Use use);
  void generate_loop(const Node& node, Use use);
  void generate_for_loop(const Node& node, Loop& loop);
  void generate_loop_body(const Node& body, Loop& loop);
  void generate_jump(const Node& node, Use use);

  const Tree& tree_;
  const Limits& limits_;
  Bytecode& bytecode_;
  Work* work_ = nullptr;
  /// The top-level variables.
  Scope globals_;
  NameTable site_names_;
  bool mentions_this_ = false;
  std::optional<Error> error_;
};

}  // namespace pokeable::rhai
