// The arguments and results of commands: JSON's six kinds of value, and bytes for a file that a command
// makes.
//
// Reading never fails. A value of another kind reads as the fallback, and a missing item as null, so
// `arguments[0]["x"].number()` is always safe. Ask `is_number()` and the like to reject bad input.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace pokeable {

class Value {
 public:
  enum class Kind : std::uint8_t { null, boolean, number, string, array, object, bytes };

  Value() = default;
  template <typename Number>
    requires std::is_arithmetic_v<Number>
  Value(Number value)
      : kind_(std::is_same_v<Number, bool> ? Kind::boolean : Kind::number),
        number_(static_cast<double>(value)) {}
  Value(std::string text) : kind_(Kind::string), text_(std::move(text)) {}
  Value(std::string_view text) : Value(std::string(text)) {}
  Value(const char* text) : Value(std::string(text)) {}

  static Value bytes(std::span<const std::uint8_t> data);
  static Value array(std::vector<Value> items = {});
  static Value object(std::initializer_list<std::pair<std::string_view, Value>> fields = {});

  Kind kind() const { return kind_; }
  bool is_null() const { return kind_ == Kind::null; }
  bool is_boolean() const { return kind_ == Kind::boolean; }
  bool is_number() const { return kind_ == Kind::number; }
  bool is_string() const { return kind_ == Kind::string; }
  bool is_array() const { return kind_ == Kind::array; }
  bool is_object() const { return kind_ == Kind::object; }
  bool is_bytes() const { return kind_ == Kind::bytes; }

  bool boolean(bool fallback = false) const { return is_boolean() ? number_ != 0.0 : fallback; }
  double number(double fallback = 0.0) const { return is_number() ? number_ : fallback; }
  // The text of a string, or the bytes.
  const std::string& string() const { return text_; }

  // The items of an array, or the field values of an object in the order of `keys()`.
  std::span<const Value> items() const { return items_; }
  std::span<const std::string> keys() const { return keys_; }
  std::size_t size() const { return items_.size(); }
  const Value& operator[](std::size_t index) const;
  const Value& operator[](std::string_view key) const;

  // Appends to an array.
  void push(Value item);
  // Adds or replaces a field of an object.
  void set(std::string_view key, Value value);

  bool operator==(const Value& other) const;

 private:
  Kind kind_ = Kind::null;
  double number_ = 0.0;
  std::string text_;
  std::vector<Value> items_;
  std::vector<std::string> keys_;
};

// What a command gives back: a value, or an error that the page throws. A failed command changes nothing.
struct Result {
  Result() = default;
  Result(Value result) : value(std::move(result)) {}
  static Result failure(std::string message);

  bool ok() const { return error.empty(); }

  Value value;
  std::string error;
};

}  // namespace pokeable
