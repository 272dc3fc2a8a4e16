#include "engine/core/names.h"

namespace pokeable {
namespace {

// Each letter from À to ÿ is this byte and one more.
constexpr char accent_lead = '\xc3';

constexpr char lower_accent(char second_byte) {
  const auto code = static_cast<unsigned char>(second_byte);
  constexpr unsigned char times_sign = 0x97;
  return code >= 0x80 && code <= 0x9e && code != times_sign ? static_cast<char>(code + 0x20) : second_byte;
}

}  // namespace

// FNV-1a.
std::uint64_t name_key(std::string_view name) {
  std::uint64_t key = 0xcbf29ce484222325ULL;
  char previous = 0;
  for (const char byte : name) {
    const char folded = previous == accent_lead ? lower_accent(byte) : lower_case(byte);
    previous = byte;
    if (byte == ' ' || byte == '-' || byte == '_') continue;
    key = (key ^ static_cast<unsigned char>(folded)) * 0x100000001b3ULL;
  }
  return key;
}

bool same_name(std::string_view first, std::string_view second) {
  return name_key(first) == name_key(second);
}

}  // namespace pokeable
