// What a function of the standard library is, and what it may ask of the machine.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "rhai/value.h"
#include "rhai/values/meter.h"

namespace pokeable::rhai {

class Caller {
 public:
  /// Whether it leads to a script's function that takes so many more arguments.
  virtual bool takes(const Value& function, std::size_t count) = 0;
  /// `self` becomes `this`, and may be null.
  virtual Value call_pointer(const Value& function, std::span<const Value> arguments, Value* self) = 0;
  virtual void print(std::string_view line) = 0;

 protected:
  ~Caller() = default;
};

/// The machine charges for reading the string arguments and for making the result, whose size it checks. The
/// function charges for any other work.
struct Call {
  Caller& caller;
  Meter& meter;
  std::span<Value> arguments;

  Value& operator[](std::size_t index) const { return arguments[index]; }
  bool has(std::size_t index) const { return index < arguments.size(); }
  std::int64_t integer(std::size_t index) const { return arguments[index].as_int(); }
  std::string_view string() const { return arguments[0].as_string(); }
  std::span<const Value> array() const { return arguments[0].as_array(); }

  /// Replaces the first argument, within the limits.
  Value store(Value value) const {
    if (meter.charge_for(value.weight()) && meter.check_size(value.weight())) arguments[0] = std::move(value);
    return {};
  }
};

struct BuiltIn {
  /// Several may share a name. The first that fits is called.
  std::string_view name;
  /// A host function's letters, and also `n` number, `c` character, `t` string or character, `a` array,
  /// `m` map, `r` range and `F` function. A leading `&` says that it changes its first argument, and a final
  /// `*` stands for any number more.
  std::string_view parameters;
  Value (*call)(const Call& call);
};

inline Value of_size(std::size_t size) {
  return Value::of_int(static_cast<std::int64_t>(size));
}

}  // namespace pokeable::rhai
