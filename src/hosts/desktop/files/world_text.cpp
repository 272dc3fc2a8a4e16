#include "hosts/desktop/files/world_text.h"

#include <cctype>

namespace pokeable::desktop {
namespace {

constexpr std::string_view marker = "world=";
constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr int digit_bits = 6;
constexpr int byte_bits = 8;

}  // namespace

std::string to_world_text(std::string_view file) {
  std::string text(marker);
  unsigned bits = 0;
  int bit_count = 0;
  for (const unsigned char byte : file) {
    bits = bits << byte_bits | byte;
    for (bit_count += byte_bits; bit_count >= digit_bits; bit_count -= digit_bits) {
      text += digits[(bits >> (bit_count - digit_bits)) % digits.size()];
    }
  }
  if (bit_count > 0) text += digits[(bits << (digit_bits - bit_count)) % digits.size()];
  return text;
}

std::optional<std::string> from_world_text(std::string_view text) {
  std::string joined(text);
  // Without its zeros, the ASCII in UTF-16 reads as itself.
  std::erase_if(joined, [](unsigned char letter) { return letter == 0 || std::isspace(letter) != 0; });
  const std::size_t start = joined.rfind(marker);
  if (start == std::string::npos) return std::nullopt;

  std::string file;
  unsigned bits = 0;
  int bit_count = 0;
  for (const char letter : std::string_view(joined).substr(start + marker.size())) {
    const std::size_t digit = digits.find(letter);
    if (digit == std::string_view::npos) break;
    bits = bits << digit_bits | static_cast<unsigned>(digit);
    bit_count += digit_bits;
    if (bit_count < byte_bits) continue;
    bit_count -= byte_bits;
    file += static_cast<char>(bits >> bit_count);
  }
  return file;
}

}  // namespace pokeable::desktop
