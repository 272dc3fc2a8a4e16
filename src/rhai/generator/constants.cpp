#include "rhai/generator/constants.h"

#include "rhai/values/editor.h"

namespace pokeable::rhai {
namespace {

using Kind = Node::Kind;

std::optional<Value> constant_range(const Node& operation) {
  const Node& from = operation.child(0);
  const Node& link = operation.child(1);
  const Node& to = link.child(0);
  const bool is_range = link.op == Operator::range || link.op == Operator::inclusive_range;
  if (operation.children.size() > 2 || !is_range || !from.value.is_int() || !to.value.is_int())
    return std::nullopt;
  return Value::of_range({from.value.as_int(), to.value.as_int(), link.op == Operator::inclusive_range});
}

}  // namespace

std::optional<Value> constant_of(const Node& node, const Limits& limits) {
  if (node.kind == Kind::literal) return node.value;
  if (node.kind == Kind::operation) return constant_range(node);
  if (node.kind != Kind::array && node.kind != Kind::map) return std::nullopt;

  const std::size_t stride = node.kind == Kind::map ? 2 : 1;
  if (node.children.size() / stride > limits.items) return std::nullopt;
  std::vector<Value> items;
  for (std::size_t index = stride - 1; index < node.children.size(); index += stride) {
    std::optional<Value> item = constant_of(node.child(index), limits);
    if (!item) return std::nullopt;
    items.push_back(std::move(*item));
  }
  Value whole = stride == 2 ? map_with_keys_of(node, std::move(items)) : Value::of_array(std::move(items));
  return Meter(limits).check_size(whole.weight()) ? std::optional(std::move(whole)) : std::nullopt;
}

Value map_with_keys_of(const Node& map, std::vector<Value> values) {
  std::vector<MapEntry> entries;
  for (std::size_t index = 0; index < values.size(); ++index) {
    const std::string_view key = map.child(2 * index).value.as_string();
    const auto place = static_cast<std::ptrdiff_t>(place_of_key(entries, key));
    entries.insert(entries.begin() + place, {std::string(key), std::move(values[index])});
  }
  return Value::of_map(std::move(entries));
}

}  // namespace pokeable::rhai
