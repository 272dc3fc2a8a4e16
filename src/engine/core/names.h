// How the names that scripts and people type are compared.
#pragma once

#include <string_view>

namespace pokeable {

constexpr char lower_case(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

// Compares names ignoring case, spaces, hyphens and underscores: "slumpSpeed" is "Slump speed".
bool same_name(std::string_view first, std::string_view second);

}  // namespace pokeable
