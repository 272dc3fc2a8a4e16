// Reads the arguments of the toy's commands, and says what is wrong with bad ones.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <glm/glm.hpp>

#include "engine/toy/value.h"

namespace pokeable::kinetic_sand {

/// Each reader gives a harmless value when its argument is bad, and keeps the first complaint.
class Arguments {
 public:
  Arguments(std::string_view command, const Value& values) : command_(command), values_(values) {}

  /// Clamped to its range.
  double number(std::size_t index, std::string_view name, double low, double high);
  /// Two arguments: x, then z.
  glm::vec2 point(std::size_t index);
  /// False when left out.
  bool flag(std::size_t index, std::string_view name);
  const Value& value(std::size_t index) const { return values_[index]; }
  /// One or more points, each `[x, z]` or `{x, z}`.
  std::vector<glm::vec2> points(std::size_t index);
  /// A number of cm/s, "slow" or "fast". Slow when left out.
  float speed(std::size_t index);

  void complain(const std::string& problem);
  const std::optional<Result>& failure() const { return failure_; }

 private:
  std::string_view command_;
  const Value& values_;
  std::optional<Result> failure_;
};

}  // namespace pokeable::kinetic_sand
