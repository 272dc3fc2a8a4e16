// Runs bytecode. A call within a script is a call here too, which the limit on call levels keeps shallow.
//
// The stack is allocated once, for the deepest calls of the largest frame, so pointers into it stay good.
// Beyond the part in use it refers to no object.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "rhai/machine/bytecode.h"
#include "rhai/program.h"

namespace pokeable::rhai {

class Machine final : Caller {
 public:
  Machine(std::shared_ptr<const Program> program, const Limits& limits);

  bool run_top_level();
  bool run(int function, std::span<const Value> arguments);

  const Value& result() const { return result_; }
  const Meter& meter() const { return meter_; }

  void* context = nullptr;
  std::function<void(std::string_view)> listener;

 private:
  struct Frame {
    Value* locals;
    /// What `this` means, or null.
    Value* self;
  };

  /// The way down to a part of a variable, and what is to be done there.
  struct Descent;

  static void clear(Value* from, const Value* to) {
    for (; from < to; ++from) {
      if (from->is_object()) *from = Value();
    }
  }

  // Runs and cells, in machine.cpp.
  void begin();
  bool finish();
  /// Call it before changing a cell.
  void mark_changed(std::size_t cell);
  /// Notes where the failure happened. Returns the handler that catches it, having put the error in `caught`.
  const Handler* find_handler(const Function& function, const Origin& origin, Value& caught);

  // In interpreter.cpp.
  Value execute(const Function& function, Frame frame);
  Value gather(const Instruction& instruction, Value*& top);
  bool take_next_item(Value* loop);

  // In calls.cpp. The arguments are on the stack with nothing above them, and the caller clears them.
  Value call(const CallSite& site, Value* arguments);
  Value call_built_in(const Overload& overload, std::span<Value> arguments);
  Value enter(const Function& function, Frame frame);
  Value read_property(const CallSite& site, Value* whole);
  const Function* function_for(const FunctionPointer& pointer, std::size_t arguments) const;
  bool takes(const Value& function, std::size_t count) override;
  Value call_pointer(const Value& function, std::span<const Value> arguments, Value* self) override;
  void print(std::string_view line) override;

  // In places.cpp.
  /// Null, after failing, for a `this` that is not bound.
  Value* home_of(const Variable& variable, Frame frame);
  /// Assigns if the place has no call site. Its keys start at `keys`, and the other operands follow them.
  Value change(const Place& place, Operator op, Frame frame, Value* keys);
  void descend(Value& whole, int level, Descent& descent);
  void arrive(Value& target, Descent& descent);

  std::shared_ptr<const Program> program_;
  const Bytecode& bytecode_;
  Meter meter_;
  std::vector<Value> stack_;
  /// Where a built-in function's calls may put their arguments.
  Value* free_ = nullptr;
  int level_ = 0;
  std::vector<Value> cells_;
  /// As the top level left them.
  std::vector<Value> kept_cells_;
  bool has_changed_kept_cell_ = false;
  /// Each is `()` until it is known.
  std::vector<Value> answers_;
  Value result_;
};

}  // namespace pokeable::rhai
