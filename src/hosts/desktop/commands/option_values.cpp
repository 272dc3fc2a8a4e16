#include "hosts/desktop/commands/option_values.h"

#include <charconv>
#include <limits>
#include <sstream>

#include "hosts/desktop/base/failure.h"

namespace pokeable::desktop {
namespace {

template <typename Number>
std::optional<Number> parse_within(std::string_view text, Number least, Number most) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool is_number = error == std::errc{} && end == text.data() + text.size();
  return is_number && number >= least && number <= most ? std::optional(number) : std::nullopt;
}

template <typename Number>
std::string range_text(Number least, Number most) {
  std::ostringstream text;
  text << "from " << least << " to " << most;
  return text.str();
}

}  // namespace

void OptionText::refuse(const std::string& wanted) const {
  throw Failure(option + " takes " + wanted + ", not \"" + text + "\"", ExitStatus::bad_usage);
}

std::int64_t OptionText::whole_number(std::int64_t least, std::int64_t most) const {
  if (const auto value = parse_within(text, least, most)) return *value;
  refuse("a whole number " + range_text(least, most));
}

std::uint32_t OptionText::seed() const {
  return static_cast<std::uint32_t>(whole_number(0, std::numeric_limits<std::uint32_t>::max()));
}

double OptionText::number(double least, double most) const {
  if (const auto value = parse_within(text, least, most)) return *value;
  refuse("a number " + range_text(least, most));
}

glm::ivec2 OptionText::size(int longest_side) const {
  const std::size_t cross = text.find_first_of("xX");
  if (cross != std::string::npos) {
    const auto width = parse_within(text.substr(0, cross), 1, longest_side);
    const auto height = parse_within(text.substr(cross + 1), 1, longest_side);
    if (width && height) return {*width, *height};
  }
  refuse("WIDTHxHEIGHT, each " + range_text(1, longest_side));
}

Quality OptionText::quality() const {
  if (const auto value = parse_quality(text)) return *value;
  refuse("low, medium or high");
}

const ToyEntry& toy_named(const std::string& name) {
  if (const ToyEntry* toy = find_toy(name)) return *toy;
  std::string names;
  for (const ToyEntry& entry : toy_entries()) {
    names += (names.empty() ? "" : ", ") + std::string(entry.name);
  }
  throw Failure("there is no toy called \"" + name + "\"; the toys are " + names, ExitStatus::bad_usage);
}

}  // namespace pokeable::desktop
