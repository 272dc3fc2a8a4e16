#include "rhai/utf8.h"

#include <algorithm>
#include <array>
#include <bit>

namespace pokeable::rhai {
namespace {

/// By the number of continuation bytes.
constexpr std::array<char32_t, 4> smallest_code{0, 0x80, 0x800, 0x10000};
constexpr std::array<char32_t, 4> lead_marker{0, 0xC0, 0xE0, 0xF0};

}  // namespace

bool is_white_space(char32_t character) {
  if (character < 0x80) return character == ' ' || (character >= '\t' && character <= '\r');
  constexpr std::u32string_view others = U"\x85\u00A0\u1680\u2028\u2029\u202F\u205F\u3000";
  return (character >= 0x2000 && character <= 0x200A) || others.find(character) != others.npos;
}

std::string_view trim(std::string_view text) {
  std::size_t start = text.size();
  std::size_t end = text.size();
  for (std::size_t offset = 0; offset < text.size();) {
    const std::size_t before = offset;
    if (is_white_space(read_character(text, offset))) continue;
    start = std::min(start, before);
    end = offset;
  }
  return text.substr(start, end - start);
}

void append_character(std::string& text, char32_t character) {
  int continuations = 3;
  while (character < smallest_code[continuations]) {
    --continuations;
  }
  text += static_cast<char>(lead_marker[continuations] | character >> (6 * continuations));
  while (continuations-- > 0) {
    text += static_cast<char>(0x80 | (character >> (6 * continuations) & 0x3F));
  }
}

char32_t read_character(std::string_view text, std::size_t& offset) {
  const auto lead = static_cast<unsigned char>(text[offset++]);
  if (lead < 0x80) return lead;

  const std::size_t continuations = std::countl_one(lead) - 1;
  if (continuations < 1 || continuations > 3 || continuations > text.size() - offset) {
    return replacement_character;
  }
  char32_t code = lead & (0x3F >> continuations);
  for (const char byte : text.substr(offset, continuations)) {
    if (!is_continuation_byte(byte)) return replacement_character;
    code = code << 6 | (byte & 0x3F);
  }
  if (code < smallest_code[continuations] || !is_character(code)) return replacement_character;
  offset += continuations;
  return code;
}

std::size_t valid_utf8_length(std::string_view text) {
  for (std::size_t offset = 0; offset < text.size();) {
    const std::size_t start = offset;
    if (read_character(text, offset) == replacement_character && offset == start + 1) return start;
  }
  return text.size();
}

std::size_t count_characters(std::string_view text) {
  return text.size() - std::count_if(text.begin(), text.end(), is_continuation_byte);
}

std::size_t offset_of_character(std::string_view text, std::size_t index) {
  for (std::size_t offset = 0; offset < text.size(); ++offset) {
    if (!is_continuation_byte(text[offset]) && index-- == 0) return offset;
  }
  return text.size();
}

std::string_view slice_characters(std::string_view text, std::size_t first, std::size_t count) {
  text.remove_prefix(offset_of_character(text, first));
  return text.substr(0, offset_of_character(text, count));
}

}  // namespace pokeable::rhai
