// How the names that scripts and people type are compared.
#pragma once

#include <cstdint>
#include <string_view>

namespace pokeable {

constexpr char lower_case(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

// A hash of a UTF-8 name that ignores spaces, hyphens, underscores, and the case of Latin-1 letters.
std::uint64_t name_key(std::string_view name);

// Compares names by their keys: "slumpSpeed" is "Slump speed".
bool same_name(std::string_view first, std::string_view second);

}  // namespace pokeable
