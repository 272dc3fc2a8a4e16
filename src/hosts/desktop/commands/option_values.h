// The kinds of value that options take. Each reader throws a `Failure` that names the option and what it
// takes.
#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <string>

#include "hosts/desktop/base/toys.h"

namespace pokeable::desktop {

struct OptionText {
  std::string option;
  std::string text;

  std::int64_t whole_number(std::int64_t least, std::int64_t most) const;
  std::uint32_t seed() const;
  double number(double least, double most) const;
  /// "640x480"
  glm::ivec2 size(int longest_side) const;
  Quality quality() const;

 private:
  [[noreturn]] void refuse(const std::string& wanted) const;
};

const ToyEntry& toy_named(const std::string& name);

}  // namespace pokeable::desktop
