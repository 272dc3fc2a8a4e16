#include "rhai/values/editor.h"

#include <algorithm>

namespace pokeable::rhai {

std::size_t place_of_key(std::span<const MapEntry> entries, std::string_view key) {
  const auto is_before = [key](const MapEntry& entry) { return entry.key < key; };
  return std::partition_point(entries.begin(), entries.end(), is_before) - entries.begin();
}

Editor::Editor(Meter& meter, Value& value) : meter_(meter), value_(value) {
  if (value.object()->references == 1) return;
  if (value.is_array()) {
    meter.charge_for({.items = value.as_array().size()});
    value = Value::of_array(value.contents<std::vector<Value>>());
  } else {
    meter.charge_for(value.weight());
    value = value.is_map() ? Value::of_map(value.contents<std::vector<MapEntry>>())
                           : Value::of_string(value.as_string());
  }
}

void Editor::append_text(std::string_view text) {
  meter_.charge_for({.string_bytes = text.size()});
  value_.contents<std::string>() += text;
  gain({.string_bytes = text.size()});
}

void Editor::insert_item(std::size_t index, Value item) {
  auto& items = value_.contents<std::vector<Value>>();
  meter_.charge_for({.items = items.size() - index});
  gain({.items = 1});
  exchange(*items.emplace(items.begin() + index), std::move(item));
}

Value Editor::remove_item(std::size_t index) {
  auto& items = value_.contents<std::vector<Value>>();
  meter_.charge_for({.items = items.size() - index});
  lose({.items = 1});
  Value item = exchange(items[index], {});
  items.erase(items.begin() + index);
  return item;
}

Value Editor::exchange_item(std::size_t index, Value item) {
  return exchange(value_.contents<std::vector<Value>>()[index], std::move(item));
}

Value Editor::exchange_entry(std::string_view key, Value value) {
  auto& entries = value_.contents<std::vector<MapEntry>>();
  const std::size_t index = place_of_key(entries, key);
  meter_.charge_for({.key_bytes = key.size()});
  if (index == entries.size() || entries[index].key != key) {
    meter_.charge_for({.items = entries.size() - index});
    gain({.items = 1, .key_bytes = key.size()});
    entries.insert(entries.begin() + index, MapEntry{std::string(key)});
  }
  return exchange(entries[index].value, std::move(value));
}

Value Editor::remove_entry(std::string_view key) {
  auto& entries = value_.contents<std::vector<MapEntry>>();
  const std::size_t index = place_of_key(entries, key);
  meter_.charge_for({.items = entries.size() - index, .key_bytes = key.size()});
  if (index == entries.size() || entries[index].key != key) return {};
  lose({.items = 1, .key_bytes = key.size()});
  Value value = exchange(entries[index].value, {});
  entries.erase(entries.begin() + index);
  return value;
}

Value Editor::exchange(Value& slot, Value value) {
  lose(slot.weight());
  gain(value.weight());
  return std::exchange(slot, std::move(value));
}

void Editor::gain(const Weight& weight) {
  meter_.check_size(value_.object()->weight += weight);
}

void Editor::lose(const Weight& weight) {
  value_.object()->weight -= weight;
}

}  // namespace pokeable::rhai
