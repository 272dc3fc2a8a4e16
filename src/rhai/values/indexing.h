// The parts of a value: an array's items, a map's entries, a string's characters and an integer's bits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "rhai/value.h"
#include "rhai/values/meter.h"

namespace pokeable::rhai {

/// A negative index counts from the end. Nothing if it is out of bounds.
std::optional<std::size_t> exact_index(std::int64_t index, std::size_t size);
/// The same, but held between 0 and `size`.
std::size_t clamped_index(std::int64_t index, std::size_t size);
/// A count, held between 0 and `most`.
std::size_t clamped_count(std::int64_t count, std::size_t most);

/// A run of items or characters that lies within its whole.
struct Stretch {
  std::size_t first = 0;
  std::size_t count = 0;
};

/// The stretch that a function's arguments name: a range, a start, or a start and a count.
Stretch stretch_of(std::span<const Value> arguments, std::size_t size);

/// `whole[key]`. A map's missing entry reads as `()`.
Value read_part(Meter& meter, const Value& whole, const Value& key);
/// `whole[key] = part`.
void write_part(Meter& meter, Value& whole, const Value& key, Value part);

}  // namespace pokeable::rhai
