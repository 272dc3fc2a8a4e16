// Writes one function's instructions, and keeps track of how deep its stack is.
#pragma once

#include <vector>

#include "rhai/machine/bytecode.h"

namespace pokeable::rhai {

/// An address that jumps may name before it is known.
struct Label {
  int address = -1;
  std::vector<int> waiting_jumps;
};

class Emitter {
 public:
  explicit Emitter(Function& function) : function_(function) {}

  /// `growth` is what it adds to the stack when it does not jump.
  void emit(Instruction instruction, int growth, Position position);
  void emit_jump(Instruction instruction, int growth, Position position, Label& target);
  void bind(Label& label);

  int depth() const { return depth_; }
  /// For code that is reached only by a jump.
  void set_depth(int depth);
  int greatest_depth() const { return greatest_depth_; }

  /// Sends the errors of what follows to a new handler. Returns the one before, to pass to `end_try`.
  int begin_try();
  /// The handler's code comes next, with the error on the stack.
  void end_try(int outer_handler);

 private:
  int address() const { return static_cast<int>(function_.instructions.size()); }

  Function& function_;
  int depth_ = 0;
  int greatest_depth_ = 0;
  int handler_ = -1;
  /// The last address that a jump may land on.
  int last_label_ = 0;
};

}  // namespace pokeable::rhai
