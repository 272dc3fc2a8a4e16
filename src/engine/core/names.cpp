#include "engine/core/names.h"

#include <algorithm>

namespace pokeable {

bool same_name(std::string_view first, std::string_view second) {
  constexpr std::string_view separators = " -_";
  while (true) {
    first.remove_prefix(std::min(first.find_first_not_of(separators), first.size()));
    second.remove_prefix(std::min(second.find_first_not_of(separators), second.size()));
    if (first.empty() || second.empty()) return first.empty() && second.empty();
    if (lower_case(first.front()) != lower_case(second.front())) return false;
    first.remove_prefix(1);
    second.remove_prefix(1);
  }
}

}  // namespace pokeable
