#include "engine/toy/value.h"

#include <algorithm>

namespace pokeable {

Value Value::bytes(std::span<const std::uint8_t> data) {
  Value result(std::string(data.begin(), data.end()));
  result.kind_ = Kind::bytes;
  return result;
}

Value Value::array(std::vector<Value> items) {
  Value result;
  result.kind_ = Kind::array;
  result.items_ = std::move(items);
  return result;
}

Value Value::object(std::initializer_list<std::pair<std::string_view, Value>> fields) {
  Value result;
  result.kind_ = Kind::object;
  for (const auto& [key, value] : fields) {
    result.set(key, value);
  }
  return result;
}

const Value& Value::operator[](std::size_t index) const {
  static const Value null;
  return index < items_.size() ? items_[index] : null;
}

const Value& Value::operator[](std::string_view key) const {
  const auto found = std::ranges::find(keys_, key);
  return (*this)[found == keys_.end() ? items_.size() : static_cast<std::size_t>(found - keys_.begin())];
}

void Value::push(Value item) {
  if (!is_array()) *this = array();
  items_.push_back(std::move(item));
}

void Value::set(std::string_view key, Value value) {
  if (!is_object()) *this = object();
  const auto found = std::ranges::find(keys_, key);
  if (found != keys_.end()) {
    items_[found - keys_.begin()] = std::move(value);
    return;
  }
  keys_.emplace_back(key);
  items_.push_back(std::move(value));
}

bool Value::operator==(const Value& other) const = default;

Result Result::failure(std::string message) {
  Result result;
  result.error = std::move(message);
  return result;
}

}  // namespace pokeable
