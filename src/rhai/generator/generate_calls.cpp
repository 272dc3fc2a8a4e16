// The generator's calls, chains and assignments: all that may change a variable's parts.
#include <algorithm>

#include "rhai/generator/generator.h"

namespace pokeable::rhai {
namespace {

using Kind = Node::Kind;

int count_of(std::span<const Node* const> nodes) {
  return static_cast<int>(nodes.size());
}

bool has_steady_answer(const CallSite& site, const Node& call) {
  if (!site.starts_with_host || !site.overloads[0].is_steady) return false;
  std::vector<Value> arguments;
  for (const Node* argument : call.children) {
    if (argument->kind != Kind::literal) return false;
    arguments.push_back(argument->value);
  }
  return site.overloads[0].takes(arguments.data());
}

}  // namespace

void Generator::push_call(const Node& call) {
  const int count = count_of(call.children);
  const int site = add_site(call, count, CallStyle::function);
  // A built-in function changes its first argument if that is a plain variable. A script's function never
  // does.
  if (bytecode_.sites[site].may_change_receiver && bytecode_.sites[site].function < 0) {
    if (const std::optional<Variable> variable = find_variable(call.child(0))) {
      return call_at({.variable = *variable, .site = site}, call, std::span(call.children).subspan(1));
    }
  }
  const auto answer = static_cast<std::uint16_t>(bytecode_.answers);
  const bool is_remembered = answer < UINT16_MAX && has_steady_answer(bytecode_.sites[site], call);
  Label end;
  if (is_remembered) code().emit_jump({.code = Code::recall, .slot = answer}, 0, call.position, end);
  push_all(call.children);
  emit({.code = Code::call, .index = site}, 1 - count, call.position);
  if (!is_remembered) return;
  emit({.code = Code::remember, .slot = answer}, 0, call.position);
  code().bind(end);
  ++bytecode_.answers;
}

void Generator::push_chain(const Node& chain) {
  const std::span<const Node* const> children = chain.children;
  std::size_t done = call_in_place(chain);
  Label end;
  if (done == 0) {
    push(chain.child(done++));
  } else if (std::ranges::any_of(children.first(done), &Node::is_optional)) {
    code().emit_jump({Code::jump_if_unit}, 0, chain.position, end);
  }

  for (const Node* link : children.subspan(done)) {
    if (link->is_optional) code().emit_jump({Code::jump_if_unit}, 0, link->position, end);
    push_all(link->children);
    const int count = count_of(link->children);
    if (link->kind == Kind::index) {
      emit({Code::read_part}, -1, link->position);
    } else if (link->kind == Kind::property) {
      emit({.code = Code::read_property, .index = add_site(*link, 1, CallStyle::property)}, 0,
           link->position);
    } else {
      emit({.code = Code::call, .index = add_site(*link, count + 1, CallStyle::method)}, -count,
           link->position);
    }
  }
  code().bind(end);
}

std::size_t Generator::call_in_place(const Node& chain) {
  const std::optional<Variable> variable = find_variable(chain.child(0));
  const auto found = std::ranges::find(chain.children, Kind::method, &Node::kind);
  if (!variable || found == chain.children.end()) return 0;
  const Node& method = **found;
  const int site = add_site(method, count_of(method.children) + 1, CallStyle::method);
  // Any method may be a function that a map holds, and that changes `this`.
  if (!bytecode_.sites[site].may_change_receiver && !mentions_this_) return 0;

  Place place = push_place(*variable, {chain.children.begin() + 1, found});
  place.site = site;
  place.optional_links |= std::uint64_t{method.is_optional} << place.keys;
  call_at(place, method, method.children);
  return found - chain.children.begin() + 1;
}

Place Generator::push_place(const Variable& variable, std::span<const Node* const> links) {
  Place place{variable};
  for (const Node* link : links) {
    if (place.keys == most_place_keys) {
      fail(link->position,
           {"over the limit of ", std::to_string(most_place_keys), " indexes and properties"});
      break;
    }
    if (link->kind == Kind::index) {
      push(link->child(0));
    } else {
      push_constant(Value::of_string(link->name), link->position);
    }
    place.optional_links |= std::uint64_t{link->is_optional} << place.keys++;
  }
  return place;
}

void Generator::call_at(Place place, const Node& call, std::span<const Node* const> other_arguments) {
  push_constant({}, call.position);
  push_all(other_arguments);
  emit({.code = Code::call_at, .index = add_place(place)}, -place.keys - count_of(other_arguments),
       call.position);
}

void Generator::generate_assignment(const Node& assignment) {
  const Node& target = assignment.child(0);
  const bool is_part = target.kind == Kind::chain;
  const Node& root = is_part ? target.child(0) : target;
  const std::optional<Variable> variable = find_variable(root);
  if (!variable) {
    const int cause = add_constant(Value::of_string(join({"variable not found: ", root.name})));
    emit({.code = Code::fail, .index = cause}, 0, root.position);
    return generate(assignment.child(1), Use::effect);
  }
  if (variable->is_constant) fail(root.position, {"'", root.name, "' is a constant, and cannot be changed"});

  const Place place = push_place(*variable, std::span(target.children).subspan(is_part ? 1 : 0));
  push(assignment.child(1));
  if (is_part || variable->home != Variable::Home::local) {
    emit({.code = Code::assign, .op = assignment.op, .index = add_place(place)}, -1 - place.keys,
         assignment.position);
  } else {
    const Code store = assignment.op == Operator::none ? Code::store_local : Code::update_local;
    emit({.code = store, .op = assignment.op, .index = variable->index}, -1, assignment.position);
  }
}

}  // namespace pokeable::rhai
