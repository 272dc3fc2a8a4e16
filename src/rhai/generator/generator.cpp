#include "rhai/generator/generator.h"

#include <algorithm>

#include "rhai/library/library.h"

namespace pokeable::rhai {

using Kind = Node::Kind;

Generator::Generator(const Tree& tree, const Limits& limits, Bytecode& bytecode)
    : tree_(tree), limits_(limits), bytecode_(bytecode) {}

std::optional<Error> Generator::generate() {
  mentions_this_ =
      std::ranges::any_of(tree_.nodes, [](const Node& node) { return node.kind == Kind::this_value; });
  name_functions();
  generate_top_level();
  for (const FunctionSyntax& syntax : tree_.functions) {
    if (syntax.name.empty()) continue;
    Work work{syntax, Emitter(bytecode_.functions[syntax.index])};
    generate_body(work);
  }
  return error_;
}

void Generator::name_functions() {
  bytecode_.functions.resize(tree_.functions.size());
  for (const FunctionSyntax& syntax : tree_.functions) {
    if (syntax.name.empty()) continue;
    const auto parameters = static_cast<int>(syntax.parameters.size());
    if (find_script_function(bytecode_, syntax.name, parameters) >= 0) {
      return fail(syntax.position,
                  {"there is already a function '", syntax.name, "' with as many parameters"});
    }
    bytecode_.functions[syntax.index] = {.parameters = parameters, .is_private = syntax.is_private};
    bytecode_.function_names[std::string(syntax.name)].push_back(syntax.index);
  }
}

void Generator::generate_top_level() {
  Work work{tree_.functions[0], Emitter(bytecode_.functions[0])};
  work_ = &work;
  const std::vector<const Node*>& statements = work.syntax.body->children;
  for (const Node* const& statement : statements) {
    if (statement->kind != Kind::declaration) {
      generate(*statement, &statement == &statements.back() ? Use::value : Use::effect);
      continue;
    }
    push(statement->child(0));
    emit({.code = Code::store_global, .index = bytecode_.globals}, -1, statement->position);
    globals_.declare(statement->name, {Variable::Home::cell, statement->is_constant, bytecode_.globals++});
  }
  if (code().depth() == 0) push_constant({}, work.syntax.body->position);
  finish_function(work);
  work_ = nullptr;
}

void Generator::generate_body(Work& work) {
  Work* const outer = std::exchange(work_, &work);
  for (const std::string_view parameter : work.syntax.parameters) {
    declare_local(parameter, scope().take_slot(), false, work.syntax.position);
  }
  push(*work.syntax.body);
  finish_function(work);
  work_ = outer;
}

void Generator::finish_function(Work& work) {
  emit({Code::return_value}, -1, work.syntax.position);
  const int locals = work.scope.most_slots_taken();
  const int frame = locals + work.code.greatest_depth();
  bytecode_.functions[work.syntax.index].locals = locals;
  bytecode_.largest_frame = std::max(bytecode_.largest_frame, frame);
  if (frame > most_slots) {
    fail(work.syntax.position, {"over the limit of ", std::to_string(most_slots), " values in one function"});
  }
}

void Generator::generate_closure(const Node& closure) {
  const FunctionSyntax& syntax = *closure.function;
  Function& function = bytecode_.functions[syntax.index];
  Work work{syntax, Emitter(function)};
  for (const std::string_view name : syntax.mentioned) {
    std::optional<Variable> variable = scope().find(name);
    if (!variable) continue;
    emit({.code = Code::push_local, .index = variable->index}, 1, closure.position);
    variable->index = work.scope.take_slot();
    work.scope.declare(name, *variable);
  }
  function.captures = work.scope.most_slots_taken();
  function.parameters = function.captures + static_cast<int>(syntax.parameters.size());
  generate_body(work);
  emit({.code = Code::make_closure, .index = syntax.index}, 1 - function.captures, closure.position);
}

void Generator::declare_local(std::string_view name, int slot, bool is_constant, Position position) {
  const bool is_captured = work_->syntax.captured.contains(name);
  if (is_captured) emit({.code = Code::make_cell, .index = slot}, 0, position);
  scope().declare(name,
                  {is_captured ? Variable::Home::cell_in_local : Variable::Home::local, is_constant, slot});
}

std::optional<Variable> Generator::find_variable(const Node& node) const {
  if (node.kind == Kind::this_value) return Variable{Variable::Home::self};
  if (node.kind != Kind::variable && node.kind != Kind::global_constant) return std::nullopt;
  const std::optional<Variable> local =
      node.kind == Kind::variable ? work_->scope.find(node.name) : std::nullopt;
  return local ? local : globals_.find(node.name);
}

int Generator::add_constant(Value value) {
  bytecode_.constants.push_back(std::move(value));
  return static_cast<int>(bytecode_.constants.size()) - 1;
}

int Generator::add_place(const Place& place) {
  bytecode_.places.push_back(place);
  return static_cast<int>(bytecode_.places.size()) - 1;
}

int Generator::add_site(const Node& call, int arguments, CallStyle style) {
  std::vector<int>& namesakes = site_names_[std::string(call.name)];
  for (const int index : namesakes) {
    if (bytecode_.sites[index].arguments == arguments && bytecode_.sites[index].style == style) return index;
  }
  const CallSite& site = bytecode_.sites.emplace_back(link_call(bytecode_, call.name, arguments, style));
  // A method may yet turn out to be a function that a map holds.
  if (style == CallStyle::function && site.function < 0 && site.overloads.empty() && is_left_out(call.name)) {
    fail(call.position, {"'", call.name, "' is not supported"});
  }
  return namesakes.emplace_back(static_cast<int>(bytecode_.sites.size()) - 1);
}

void Generator::push_constant(Value value, Position position) {
  emit({.code = Code::push_constant, .index = add_constant(std::move(value))}, 1, position);
}

void Generator::push_unit_for(Use use, Position position) {
  if (use == Use::value) push_constant({}, position);
}

void Generator::emit(Instruction instruction, int growth, Position position) {
  code().emit(instruction, growth, position);
}

void Generator::jump(Label& target, Position position) {
  code().emit_jump({Code::jump}, 0, position, target);
}

void Generator::fail(Position position, Phrases cause) {
  if (!error_) error_ = Error{position.line, position.column, join(cause)};
}

}  // namespace pokeable::rhai
