// The generator's expressions and conditions.
#include <algorithm>

#include "rhai/generator/constants.h"
#include "rhai/generator/generator.h"

namespace pokeable::rhai {
namespace {

using Kind = Node::Kind;

bool has_only_links_of(const Node& node, Operator op) {
  const auto is_such_a_link = [op](const Node* link) { return link->op == op; };
  return node.kind == Kind::operation &&
         std::all_of(node.children.begin() + 1, node.children.end(), is_such_a_link);
}

}  // namespace

void Generator::push_all(std::span<const Node* const> nodes) {
  for (const Node* node : nodes) {
    push(*node);
  }
}

void Generator::push_expression(const Node& node) {
  if (std::optional<Value> constant = constant_of(node, limits_)) {
    return push_constant(std::move(*constant), node.position);
  }
  switch (node.kind) {
    case Kind::closure:
      return generate_closure(node);
    case Kind::array:
    case Kind::map:
      return push_collection(node);
    case Kind::interpolation:
      return push_interpolation(node);
    case Kind::call:
      return push_call(node);
    case Kind::unary:
      push(node.child(0));
      return emit({Code::unary, node.op}, 0, node.position);
    case Kind::operation:
      return push_operation(node);
    case Kind::chain:
      return push_chain(node);
    default:
      return push_variable(node);
  }
}

void Generator::push_variable(const Node& node) {
  const std::optional<Variable> variable = find_variable(node);
  if (variable && variable->home == Variable::Home::local) {
    emit({.code = Code::push_local, .index = variable->index}, 1, node.position);
  } else if (variable) {
    emit({.code = Code::push_variable, .index = add_place({*variable})}, 1, node.position);
  } else if (bytecode_.function_names.contains(node.name)) {
    push_constant(Value::of_function({std::string(node.name)}), node.position);
  } else {
    const int cause = add_constant(Value::of_string(join({"variable not found: ", node.name})));
    emit({.code = Code::fail, .index = cause}, 1, node.position);
  }
}

void Generator::push_collection(const Node& node) {
  const bool is_map = node.kind == Kind::map;
  const auto count = static_cast<int>(node.children.size() / (is_map ? 2 : 1));
  if (static_cast<std::size_t>(count) > limits_.items) {
    fail(node.position, {"over the limit of ", std::to_string(limits_.items), " items in an array or map"});
    return push_constant({}, node.position);
  }
  if (!is_map) {
    push_all(node.children);
    return emit({.code = Code::make_array, .index = count}, 1 - count, node.position);
  }
  std::vector<Value> order;
  for (int index = 0; index < count; ++index) {
    push(node.child(2 * index + 1));
    order.push_back(Value::of_int(index));
  }
  emit({.code = Code::make_map, .index = add_constant(map_with_keys_of(node, std::move(order)))}, 1 - count,
       node.position);
}

void Generator::push_interpolation(const Node& node) {
  push(node.child(0));
  for (const Node* part : std::span(node.children).subspan(1)) {
    if (part->value.is_string() && part->value.as_string().empty()) continue;
    push(*part);
    emit({Code::append_text}, -1, part->position);
  }
}

void Generator::push_operation(const Node& node) {
  push(node.child(0));
  for (const Node* link : std::span(node.children).subspan(1)) {
    apply_link(*link);
  }
}

void Generator::apply_link(const Node& link) {
  const Node& right = link.child(0);
  Label end;
  if (link.op == Operator::coalesce) {
    code().emit_jump({Code::jump_unless_unit}, -1, link.position, end);
    push(right);
  } else if (link.op == Operator::logical_and || link.op == Operator::logical_or) {
    const bool deciding = link.op == Operator::logical_or;
    Label decided;
    code().emit_jump({deciding ? Code::jump_if_true : Code::jump_if_false}, -1, link.position, decided);
    jump_if(right, deciding, decided);
    push_constant(Value::of_bool(!deciding), link.position);
    code().emit_jump({Code::jump}, -1, link.position, end);
    code().bind(decided);
    push_constant(Value::of_bool(deciding), link.position);
  } else if (right.kind == Kind::literal) {
    emit({.code = Code::binary_constant, .op = link.op, .index = add_constant(right.value)}, 0,
         link.position);
  } else {
    push(right);
    emit({Code::binary, link.op}, -1, link.position);
  }
  code().bind(end);
}

void Generator::jump_if(const Node& condition, bool truth, Label& target) {
  if (condition.value.is_bool()) {
    if (condition.value.as_bool() == truth) jump(target, condition.position);
    return;
  }
  if (condition.kind == Kind::unary && condition.op == Operator::logical_not) {
    return jump_if(condition.child(0), !truth, target);
  }
  const bool is_or = has_only_links_of(condition, Operator::logical_or);
  if (!is_or && !has_only_links_of(condition, Operator::logical_and)) {
    push(condition);
    return code().emit_jump({truth ? Code::jump_if_true : Code::jump_if_false}, -1, condition.position,
                            target);
  }

  // One true operand decides an `||`, and one false one an `&&`.
  Label otherwise;
  for (std::size_t index = 0; index + 1 < condition.children.size(); ++index) {
    const Node& operand = index == 0 ? condition.child(0) : condition.child(index).child(0);
    jump_if(operand, is_or, is_or == truth ? target : otherwise);
  }
  jump_if(condition.children.back()->child(0), truth, target);
  code().bind(otherwise);
}

}  // namespace pokeable::rhai
