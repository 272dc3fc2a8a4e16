// What a script may use. Together these bound its time, its memory and the host's stack.
#pragma once

#include <cstddef>
#include <cstdint>

namespace pokeable::rhai {

/// The most parameters that a function may have, and arguments that a call may.
constexpr int most_arguments = 32;
/// For one function: its variables, and the values that it has in hand at once.
constexpr int most_slots = 4096;

struct Limits {
  /// For each call from the host. Work in proportion to a value's size is charged in proportion.
  std::uint64_t operations = 100'000;
  int call_levels = 32;
  /// How deeply expressions and blocks may nest.
  int expression_depth = 64;
  /// For one string, and for all the strings within one array or map.
  std::size_t string_bytes = 8192;
  /// For one array or map, with everything nested in it.
  std::size_t items = 1024;
  std::size_t source_bytes = 256 * 1024;
};

}  // namespace pokeable::rhai
