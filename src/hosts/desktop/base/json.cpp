#include "hosts/desktop/base/json.h"

#include <cmath>
#include <nlohmann/json.hpp>

namespace pokeable::desktop {
namespace {

using Json = nlohmann::ordered_json;

constexpr int deepest_nesting = 32;
constexpr double largest_exact_integer = 9007199254740992.0;

Json json_of(const Value& value) {
  Json json;
  switch (value.kind()) {
    case Value::Kind::null:
      break;
    case Value::Kind::boolean:
      return value.boolean();
    case Value::Kind::number: {
      const double number = value.number();
      const bool is_whole = std::floor(number) == number && std::abs(number) <= largest_exact_integer;
      return is_whole ? Json(static_cast<std::int64_t>(number)) : Json(number);
    }
    case Value::Kind::string:
      return value.string();
    case Value::Kind::bytes:
      return std::vector<std::uint8_t>(value.string().begin(), value.string().end());
    case Value::Kind::array:
      json = Json::array();
      for (const Value& item : value.items()) {
        json.push_back(json_of(item));
      }
      break;
    case Value::Kind::object:
      json = Json::object();
      for (const std::string& key : value.keys()) {
        json[key] = json_of(value[key]);
      }
      break;
  }
  return json;
}

Value value_of(const Json& json) {
  if (json.is_boolean()) return json.get<bool>();
  if (json.is_number()) return json.get<double>();
  if (json.is_string()) return json.get<std::string>();
  if (json.is_null()) return {};
  Value value = json.is_array() ? Value::array() : Value::object();
  for (const auto& entry : json.items()) {
    if (json.is_array()) {
      value.push(value_of(entry.value()));
    } else {
      value.set(entry.key(), value_of(entry.value()));
    }
  }
  return value;
}

}  // namespace

std::string to_json(const Value& value, bool is_for_people) {
  return json_of(value).dump(is_for_people ? 2 : -1, ' ', false, Json::error_handler_t::replace);
}

std::optional<Value> parse_json(std::string_view text) {
  bool is_too_deep = false;
  const auto watch_depth = [&](int depth, Json::parse_event_t /*event*/, Json& /*parsed*/) {
    is_too_deep = is_too_deep || depth > deepest_nesting;
    return !is_too_deep;
  };
  const Json json = Json::parse(text, watch_depth, false);
  if (json.is_discarded() || is_too_deep) return std::nullopt;
  return value_of(json);
}

}  // namespace pokeable::desktop
