// The only way to change a string, an array or a map in place. It keeps the object's weight true.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "rhai/value.h"
#include "rhai/values/meter.h"

namespace pokeable::rhai {

/// The index of the entry with that key, or where it would go.
std::size_t place_of_key(std::span<const MapEntry> entries, std::string_view key);

/// Every change is charged to the meter, and fails there if the value grows too large.
class Editor {
 public:
  /// Gives `value` an object of its own, if it shares one.
  Editor(Meter& meter, Value& value);

  void append_text(std::string_view text);

  void insert_item(std::size_t index, Value item);
  Value remove_item(std::size_t index);
  /// Returns the item that was there.
  Value exchange_item(std::size_t index, Value item);

  /// Adds the entry if need be, and returns the value that was there or `()`.
  Value exchange_entry(std::string_view key, Value value);
  /// Returns the value that was there or `()`.
  Value remove_entry(std::string_view key);

 private:
  Value exchange(Value& slot, Value value);
  void gain(const Weight& weight);
  void lose(const Weight& weight);

  Meter& meter_;
  Value& value_;
};

}  // namespace pokeable::rhai
