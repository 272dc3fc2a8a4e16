#include "engine/toy/command_arguments.h"

#include <algorithm>
#include <array>
#include <cinttypes>
#include <cstdio>

namespace pokeable {

void CommandArguments::complain(const std::string& problem) {
  if (!failure_) failure_ = Result::failure(std::string(command_) + ": " + problem);
}

double CommandArguments::number(std::size_t index, std::string_view name, double low, double high) {
  if (!values_[index].is_number()) complain(std::string(name) + " must be a number");
  return std::clamp(values_[index].number(), low, high);
}

double CommandArguments::number_or(double fallback, std::size_t index, std::string_view name, double low,
                                   double high) {
  return values_[index].is_null() ? fallback : number(index, name, low, high);
}

bool CommandArguments::flag(std::size_t index, std::string_view name) {
  const Value& given = values_[index];
  if (!given.is_null() && !given.is_boolean()) complain(std::string(name) + " must be true or false");
  return given.boolean();
}

std::string hexadecimal(std::uint64_t value) {
  std::array<char, 17> digits{};
  (void)std::snprintf(digits.data(), digits.size(), "%016" PRIx64, value);
  return digits.data();
}

}  // namespace pokeable
