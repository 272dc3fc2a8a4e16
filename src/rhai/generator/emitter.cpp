#include "rhai/generator/emitter.h"

#include <algorithm>

namespace pokeable::rhai {

void Emitter::emit(Instruction instruction, int growth, Position position) {
  set_depth(depth_ + growth);
  // Scripts pass places about, as in `get(x, y)`.
  Instruction* const last = address() > last_label_ ? &function_.instructions.back() : nullptr;
  if (last != nullptr && last->code == Code::push_local && instruction.code == Code::push_local) {
    *last = {.code = Code::push_two_locals,
             .slot = static_cast<std::uint16_t>(last->index),
             .index = instruction.index};
    return;
  }
  function_.instructions.push_back(instruction);
  function_.origins.push_back({position, handler_});
}

void Emitter::emit_jump(Instruction instruction, int growth, Position position, Label& target) {
  if (target.address < 0) target.waiting_jumps.push_back(address());
  instruction.index = target.address;
  emit(instruction, growth, position);
}

void Emitter::bind(Label& label) {
  label.address = last_label_ = address();
  for (const int jump : label.waiting_jumps) {
    function_.instructions[jump].index = label.address;
  }
}

void Emitter::set_depth(int depth) {
  depth_ = depth;
  greatest_depth_ = std::max(greatest_depth_, depth);
}

int Emitter::begin_try() {
  function_.handlers.push_back({.depth = depth_});
  return std::exchange(handler_, static_cast<int>(function_.handlers.size()) - 1);
}

void Emitter::end_try(int outer_handler) {
  Handler& handler = function_.handlers[std::exchange(handler_, outer_handler)];
  handler.address = last_label_ = address();
  set_depth(handler.depth + 1);
}

}  // namespace pokeable::rhai
