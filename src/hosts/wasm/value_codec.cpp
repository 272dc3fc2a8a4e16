#include "hosts/wasm/value_codec.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace pokeable {
namespace {

template <typename Scalar>
void put(Scalar scalar, std::vector<std::byte>& bytes) {
  const auto raw = std::bit_cast<std::array<std::byte, sizeof(Scalar)>>(scalar);
  bytes.insert(bytes.end(), raw.begin(), raw.end());
}

void put_text(std::string_view text, std::vector<std::byte>& bytes) {
  const auto raw = std::as_bytes(std::span(text));
  put(static_cast<std::uint32_t>(raw.size()), bytes);
  bytes.insert(bytes.end(), raw.begin(), raw.end());
}

std::span<const std::byte> take_up_to(std::size_t count, std::span<const std::byte>& bytes) {
  const auto front = bytes.first(std::min(count, bytes.size()));
  bytes = bytes.subspan(front.size());
  return front;
}

template <typename Scalar>
Scalar take(std::span<const std::byte>& bytes) {
  std::array<std::byte, sizeof(Scalar)> raw{};
  std::ranges::copy(take_up_to(raw.size(), bytes), raw.begin());
  return std::bit_cast<Scalar>(raw);
}

std::string take_text(std::span<const std::byte>& bytes) {
  const auto raw = take_up_to(take<std::uint32_t>(bytes), bytes);
  return {reinterpret_cast<const char*>(raw.data()), raw.size()};
}

Value take_items(Value container, std::span<const std::byte>& bytes) {
  for (auto left = take<std::uint32_t>(bytes); left > 0 && !bytes.empty(); --left) {
    if (container.is_array()) {
      container.push(decode_value(bytes));
    } else {
      const std::string key = take_text(bytes);
      container.set(key, decode_value(bytes));
    }
  }
  return container;
}

}  // namespace

void encode_value(const Value& value, std::vector<std::byte>& bytes) {
  put(value.kind(), bytes);
  if (value.is_boolean()) put(static_cast<std::uint8_t>(value.boolean()), bytes);
  if (value.is_number()) put(value.number(), bytes);
  if (value.is_string() || value.is_bytes()) put_text(value.string(), bytes);
  if (value.is_array() || value.is_object()) put(static_cast<std::uint32_t>(value.size()), bytes);
  for (std::size_t index = 0; index < value.size(); ++index) {
    if (value.is_object()) put_text(value.keys()[index], bytes);
    encode_value(value[index], bytes);
  }
}

Value decode_value(std::span<const std::byte>& bytes) {
  switch (take<Value::Kind>(bytes)) {
    case Value::Kind::boolean:
      return take<std::uint8_t>(bytes) != 0;
    case Value::Kind::number:
      return take<double>(bytes);
    case Value::Kind::string:
      return take_text(bytes);
    case Value::Kind::array:
      return take_items(Value::array(), bytes);
    case Value::Kind::object:
      return take_items(Value::object(), bytes);
    default:
      return {};
  }
}

}  // namespace pokeable
