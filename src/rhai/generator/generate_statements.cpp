// The generator's blocks, branches, loops and jumps.
#include "rhai/generator/generator.h"

namespace pokeable::rhai {

using Kind = Node::Kind;

void Generator::generate(const Node& node, Use use) {
  switch (node.kind) {
    case Kind::block:
      return generate_block(node, use);
    case Kind::conditional:
      return generate_conditional(node, use);
    case Kind::selection:
      return generate_selection(node, use);
    case Kind::try_catch:
      return generate_try_catch(node, use);
    case Kind::while_loop:
    case Kind::do_loop:
    case Kind::for_loop:
      return generate_loop(node, use);
    case Kind::break_loop:
    case Kind::continue_loop:
    case Kind::return_value:
    case Kind::throw_value:
      return generate_jump(node, use);
    case Kind::declaration: {
      push(node.child(0));
      const int slot = scope().take_slot();
      emit({.code = Code::store_local, .index = slot}, -1, node.position);
      declare_local(node.name, slot, node.is_constant, node.position);
      return push_unit_for(use, node.position);
    }
    case Kind::assignment:
      generate_assignment(node);
      return push_unit_for(use, node.position);
    default:
      push_expression(node);
      if (use == Use::effect) emit({.code = Code::drop, .index = 1}, -1, node.position);
  }
}

void Generator::generate_scoped(const Node& node, Use use) {
  const Scope::Block block(scope());
  generate(node, use);
}

void Generator::generate_block(const Node& block, Use use) {
  if (block.children.empty()) return push_unit_for(use, block.position);
  const Scope::Block variables(scope());
  for (const Node* const& statement : block.children) {
    generate(*statement, &statement == &block.children.back() ? use : Use::effect);
  }
}

void Generator::generate_conditional(const Node& conditional, Use use) {
  const std::size_t count = conditional.children.size();
  const int depth = code().depth();
  Label end;
  for (std::size_t index = 0; index + 1 < count; index += 2) {
    Label otherwise;
    jump_if(conditional.child(index), false, otherwise);
    generate(conditional.child(index + 1), use);
    if (index + 2 < count || use == Use::value) jump(end, conditional.position);
    code().set_depth(depth);
    code().bind(otherwise);
  }
  if (count % 2 == 1) {
    generate(conditional.child(count - 1), use);
  } else {
    push_unit_for(use, conditional.position);
  }
  code().bind(end);
}

void Generator::generate_selection(const Node& selection, Use use) {
  const Scope::Block variables(scope());
  const int depth = code().depth();
  push(selection.child(0));
  const auto subject = static_cast<std::uint16_t>(scope().take_slot());
  emit({.code = Code::store_local, .index = subject}, -1, selection.position);

  Label end;
  for (const Node* branch : std::span(selection.children).subspan(1)) {
    const std::size_t patterns = branch->children.size() - 2;
    Label matched;
    Label next_case;
    for (const Node* pattern : std::span(branch->children).first(patterns)) {
      push(*pattern);
      code().emit_jump({.code = Code::jump_if_case, .slot = subject}, -1, pattern->position, matched);
    }
    if (patterns > 0) jump(next_case, branch->position);
    code().bind(matched);
    jump_if(branch->child(patterns), false, next_case);
    generate_scoped(branch->child(patterns + 1), use);
    jump(end, branch->position);
    code().set_depth(depth);
    code().bind(next_case);
  }
  push_unit_for(use, selection.position);
  code().bind(end);
}

void Generator::generate_try_catch(const Node& attempt, Use use) {
  Label end;
  const int outer_handler = code().begin_try();
  generate(attempt.child(0), use);
  jump(end, attempt.position);
  code().end_try(outer_handler);

  const Scope::Block variables(scope());
  const int outer_slot = std::exchange(work_->caught_slot, scope().take_slot());
  emit({.code = Code::store_local, .index = work_->caught_slot}, -1, attempt.position);
  if (!attempt.name.empty()) {
    const int slot = scope().take_slot();
    emit({.code = Code::push_local, .index = work_->caught_slot}, 1, attempt.position);
    emit({.code = Code::store_local, .index = slot}, -1, attempt.position);
    declare_local(attempt.name, slot, false, attempt.position);
  }
  generate(attempt.child(1), use);
  work_->caught_slot = outer_slot;
  code().bind(end);
}

// Each loop has its test at the bottom, so that a round takes one jump.
void Generator::generate_loop(const Node& node, Use use) {
  Loop loop{use, code().depth()};
  if (node.kind == Kind::for_loop) {
    generate_for_loop(node, loop);
  } else {
    const bool tests_first = node.kind == Kind::while_loop;
    Label body;
    if (tests_first) jump(loop.next_round, node.position);
    code().bind(body);
    generate_loop_body(node.child(tests_first ? 1 : 0), loop);
    jump_if(node.child(tests_first ? 0 : 1), true, body);
  }
  push_unit_for(use, node.position);
  code().bind(loop.exit);
}

void Generator::generate_for_loop(const Node& node, Loop& loop) {
  const Scope::Block variables(scope());
  const bool has_counter = node.children.size() > 3;
  push(node.child(0));
  const auto sequence = static_cast<std::uint16_t>(scope().take_slot());
  const int cursor = scope().take_slot();
  const int item = scope().take_slot();
  const int rounds = has_counter ? scope().take_slot() : -1;
  emit({.code = Code::store_local, .index = sequence}, -1, node.position);
  for (const int slot : {cursor, rounds}) {
    if (slot < 0) continue;
    push_constant(Value::of_int(0), node.position);
    emit({.code = Code::store_local, .index = slot}, -1, node.position);
  }
  jump(loop.next_round, node.position);

  Label body;
  code().bind(body);
  declare_local(node.child(2).name, item, false, node.position);
  if (has_counter) {
    const int counter = scope().take_slot();
    emit({.code = Code::push_local, .index = rounds}, 1, node.position);
    emit({.code = Code::store_local, .index = counter}, -1, node.position);
    push_constant(Value::of_int(1), node.position);
    emit({.code = Code::update_local, .op = Operator::add, .index = rounds}, -1, node.position);
    declare_local(node.child(3).name, counter, false, node.position);
  }
  generate_loop_body(node.child(1), loop);
  code().emit_jump({.code = Code::jump_if_next_item, .slot = sequence}, 0, node.child(0).position, body);
}

void Generator::generate_loop_body(const Node& body, Loop& loop) {
  Loop* const outer = std::exchange(work_->loop, &loop);
  generate(body, Use::effect);
  work_->loop = outer;
  code().bind(loop.next_round);
}

void Generator::generate_jump(const Node& node, Use use) {
  const int depth = code().depth();
  Loop* const loop = work_->loop;
  const auto generate_value = [&](Use wanted) {
    if (node.children.empty()) return push_unit_for(wanted, node.position);
    generate(node.child(0), wanted);
  };

  if (node.kind == Kind::throw_value && node.children.empty() && work_->caught_slot >= 0) {
    emit({.code = Code::push_local, .index = work_->caught_slot}, 1, node.position);
    emit({Code::throw_value}, -1, node.position);
  } else if (node.kind == Kind::throw_value || node.kind == Kind::return_value) {
    generate_value(Use::value);
    emit({node.kind == Kind::throw_value ? Code::throw_value : Code::return_value}, -1, node.position);
  } else if (loop == nullptr) {
    fail(node.position, {node.kind == Kind::break_loop ? "'break'" : "'continue'", " is outside any loop"});
  } else {
    const Use wanted = node.kind == Kind::break_loop ? loop->use : Use::effect;
    generate_value(wanted);
    const Code drop = wanted == Use::value ? Code::drop_beneath : Code::drop;
    if (depth > loop->depth) emit({.code = drop, .index = depth - loop->depth}, 0, node.position);
    jump(node.kind == Kind::break_loop ? loop->exit : loop->next_round, node.position);
  }
  code().set_depth(depth + (use == Use::value ? 1 : 0));
}

}  // namespace pokeable::rhai
