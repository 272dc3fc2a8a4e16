// Reads the arguments of a toy's commands, and says what is wrong with bad ones.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "engine/toy/value.h"

namespace pokeable {

/// Each reader gives a harmless value when its argument is bad, and keeps the first complaint.
class CommandArguments {
 public:
  CommandArguments(std::string_view command, const Value& values, std::span<const std::byte> bytes = {})
      : command_(command), values_(values), bytes_(bytes) {}

  /// Clamped to its range.
  double number(std::size_t index, std::string_view name, double low, double high);
  /// The same, or `fallback` when left out.
  double number_or(double fallback, std::size_t index, std::string_view name, double low, double high);
  /// False when left out.
  bool flag(std::size_t index, std::string_view name);
  const Value& value(std::size_t index) const { return values_[index]; }
  /// The file that came with the command, if one did.
  std::span<const std::uint8_t> bytes() const {
    return {reinterpret_cast<const std::uint8_t*>(bytes_.data()), bytes_.size()};
  }

  void complain(const std::string& problem);
  const std::optional<Result>& failure() const { return failure_; }

 private:
  std::string_view command_;
  const Value& values_;
  std::span<const std::byte> bytes_;
  std::optional<Result> failure_;
};

/// A state's hash as hooks report it: sixteen digits.
std::string hexadecimal(std::uint64_t value);

}  // namespace pokeable
