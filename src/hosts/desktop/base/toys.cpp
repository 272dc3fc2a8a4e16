#include "hosts/desktop/base/toys.h"

#include <algorithm>
#include <array>

#include "falling_sand/play/make_toy.h"
#include "hosts/desktop/base/failure.h"
#include "jelly/play/make_toy.h"
#include "kinetic_sand/play/make_toy.h"

namespace pokeable::desktop {
namespace {

constexpr auto entries = std::to_array<ToyEntry>({
    {"kinetic-sand", "Kinetic Sand", kinetic_sand::make_toy},
    {"tearable-jelly", "Tearable Jelly", jelly::make_toy},
    {"falling-sand", "Falling Sand", falling_sand::make_toy, true},
});

}  // namespace

std::span<const ToyEntry> toy_entries() {
  return entries;
}

const ToyEntry* find_toy(std::string_view name) {
  const auto found =
      std::ranges::find_if(entries, [&](const ToyEntry& entry) { return same_name(entry.name, name); });
  return found != entries.end() ? &*found : nullptr;
}

const ToyEntry& toy_with_worlds() {
  return *std::ranges::find_if(entries, &ToyEntry::has_worlds);
}

Value command(Toy& toy, std::string_view name, std::vector<Value> arguments,
              std::span<const std::byte> bytes) {
  Result result = toy.call(name, Value::array(std::move(arguments)), bytes);
  if (!result.ok()) throw Failure(result.error);
  return std::move(result.value);
}

}  // namespace pokeable::desktop
