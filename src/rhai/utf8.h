// Characters within UTF-8 text.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace pokeable::rhai {

constexpr char32_t replacement_character = 0xFFFD;

/// Whether Unicode allows the code as a character.
constexpr bool is_character(char32_t code) {
  return code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF);
}
constexpr bool is_continuation_byte(char byte) {
  return (byte & 0xC0) == 0x80;
}

/// Unicode's white space, which includes the no-break spaces.
bool is_white_space(char32_t character);

/// Without the white space at either end.
std::string_view trim(std::string_view text);

void append_character(std::string& text, char32_t character);

/// Reads the character at `offset` and steps past it. A malformed byte reads as the replacement character.
char32_t read_character(std::string_view text, std::size_t& offset);

/// How many bytes from the start are well formed.
std::size_t valid_utf8_length(std::string_view text);

std::size_t count_characters(std::string_view text);

/// Where the character of that index starts, or the text's size if there are too few.
std::size_t offset_of_character(std::string_view text, std::size_t index);

/// Up to `count` characters, from the one at index `first`.
std::string_view slice_characters(std::string_view text, std::size_t first, std::size_t count);

}  // namespace pokeable::rhai
