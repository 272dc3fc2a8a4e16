// Reads a script however its editor saved it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace pokeable::rhai {

/// The text as UTF-8 with LF line ends, or nothing for binary data. It takes UTF-8 and UTF-16, with or
/// without a byte order mark, and otherwise Windows-1252. Decoding the result again changes nothing.
std::optional<std::string> decode_source(std::span<const std::uint8_t> bytes);

}  // namespace pokeable::rhai
