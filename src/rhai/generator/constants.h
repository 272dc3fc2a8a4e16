// Values that are known before a script runs.
#pragma once

#include <optional>
#include <vector>

#include "rhai/limits.h"
#include "rhai/syntax/tree.h"

namespace pokeable::rhai {

/// The value of a literal, or of an array, a map or a range of literals that is within the limits.
std::optional<Value> constant_of(const Node& node, const Limits& limits);

/// A map with a map literal's keys, and the values given in the same order.
Value map_with_keys_of(const Node& map, std::vector<Value> values);

}  // namespace pokeable::rhai
