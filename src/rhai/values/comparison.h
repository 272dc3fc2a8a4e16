// Equality, order and membership.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "rhai/value.h"
#include "rhai/values/meter.h"

namespace pokeable::rhai {

/// How two values stand, as one bit. A comparison is the set of the standings for which it is true.
namespace standing {
constexpr unsigned less = 1;
constexpr unsigned equal = 2;
constexpr unsigned greater = 4;
constexpr unsigned unrelated = 8;
constexpr unsigned any = 15;
}  // namespace standing

inline unsigned compare_integers(std::int64_t left, std::int64_t right) {
  return 1u << ((left >= right) + (left > right));
}

/// Integers compare with floats, and characters with strings. Other values of two types are unrelated, as are
/// unequal arrays and maps. As in Rhai, floats within one rounding error of each other are equal.
unsigned compare(const Value& left, const Value& right);

/// Whether a `switch` takes the case: for a value of the same type that is equal, or a number in its range.
bool matches_case(const Value& value, const Value& pattern);

/// Whether `item` is in an array, a string or a range, or is a map's key.
Value contains(Meter& meter, const Value& container, const Value& item);

inline bool is_text(const Value& value) {
  return value.is_string() || value.is_char();
}
/// A string's or a character's text.
std::string text_of(const Value& value);

/// Charges for seeking `part` all through `text`, which at worst compares the whole part at every byte.
bool charge_for_search(Meter& meter, std::string_view text, std::string_view part);

}  // namespace pokeable::rhai
