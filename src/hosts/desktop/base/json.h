// A toy's values as JSON text, and back.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/toy/value.h"

namespace pokeable::desktop {

/// On one line, unless it is for people. Whole numbers have no point, and bytes become a list of numbers.
std::string to_json(const Value& value, bool is_for_people = false);

/// Nothing if the text is not JSON, or nests more deeply than any record or hook does.
std::optional<Value> parse_json(std::string_view text);

}  // namespace pokeable::desktop
