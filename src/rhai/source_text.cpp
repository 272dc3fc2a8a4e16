#include "rhai/source_text.h"

#include <algorithm>
#include <array>
#include <string_view>

#include "rhai/utf8.h"

namespace pokeable::rhai {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr char end_of_file_mark = '\x1A';

enum class ByteOrder { little_endian, big_endian };

/// Without a mark, UTF-16 gives itself away: a script is mostly ASCII, whose high bytes are zero.
std::optional<ByteOrder> utf16_order(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return ByteOrder::little_endian;
  if (bytes.starts_with("\xFE\xFF")) return ByteOrder::big_endian;
  std::array<std::size_t, 2> zeros{};
  for (std::size_t offset = 0; offset < bytes.size(); ++offset) {
    zeros[offset % 2] += bytes[offset] == '\0';
  }
  if (std::max(zeros[0], zeros[1]) <= bytes.size() / 8) return std::nullopt;
  return zeros[1] > zeros[0] ? ByteOrder::little_endian : ByteOrder::big_endian;
}

std::optional<std::string> from_utf16(std::string_view bytes, ByteOrder order) {
  if (bytes.size() % 2 != 0 && bytes.back() != end_of_file_mark) return std::nullopt;
  const std::size_t high = order == ByteOrder::little_endian ? 1 : 0;
  const std::size_t count = bytes.size() / 2;
  const auto unit_at = [&](std::size_t index) -> char32_t {
    const auto high_byte = static_cast<unsigned char>(bytes[2 * index + high]);
    return high_byte << 8 | static_cast<unsigned char>(bytes[2 * index + 1 - high]);
  };

  std::string text;
  for (std::size_t index = 0; index < count; ++index) {
    char32_t code = unit_at(index);
    const bool starts_pair = (code & 0xFC00) == 0xD800 && index + 1 < count;
    if (starts_pair && (unit_at(index + 1) & 0xFC00) == 0xDC00) {
      code = 0x10000 + ((code & 0x3FF) << 10 | (unit_at(++index) & 0x3FF));
    }
    if (!is_character(code)) return std::nullopt;
    append_character(text, code);
  }
  return text;
}

std::string from_windows_1252(std::string_view bytes) {
  // It differs from Unicode's first 256 characters only from 0x80 to 0x9F.
  constexpr std::u16string_view differences = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
  static_assert(differences.size() == 32);
  std::string text;
  for (const unsigned char byte : bytes) {
    append_character(text, byte >= 0x80 && byte < 0xA0 ? differences[byte - 0x80] : byte);
  }
  return text;
}

std::string_view without_marks(std::string_view text) {
  while (text.starts_with(utf8_mark)) {
    text.remove_prefix(utf8_mark.size());
  }
  while (text.ends_with(end_of_file_mark)) {
    text.remove_suffix(1);
  }
  return text;
}

/// A control character that no text file has. Tabs, page breaks and a terminal's escapes do turn up.
bool is_binary(unsigned char byte) {
  return byte < ' ' && !is_white_space(byte) && byte != '\x1B';
}

std::optional<std::string> tidied(std::string_view text) {
  std::string tidy;
  char previous = '\0';
  for (const char byte : without_marks(text)) {
    if (is_binary(byte)) return std::nullopt;
    if (byte != '\n' || previous != '\r') {
      tidy += byte == '\r' ? '\n' : byte;
    }
    previous = byte;
  }
  return tidy;
}

}  // namespace

std::optional<std::string> decode_source(std::span<const std::uint8_t> bytes) {
  const std::string_view raw(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  if (const std::optional<ByteOrder> order = utf16_order(raw)) {
    const std::optional<std::string> text = from_utf16(raw, *order);
    return text ? tidied(*text) : std::nullopt;
  }
  if (valid_utf8_length(raw) == raw.size()) return tidied(raw);
  return tidied(from_windows_1252(without_marks(raw)));
}

}  // namespace pokeable::rhai
