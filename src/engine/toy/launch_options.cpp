#include "engine/toy/launch_options.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <string>

namespace pokeable {
namespace {

std::optional<double> parse_seconds(std::string_view text) {
  const std::string terminated(text);
  char* end = nullptr;
  const double seconds = std::strtod(terminated.c_str(), &end);
  if (text.empty() || *end != '\0' || !std::isfinite(seconds) || seconds < 0.0) return std::nullopt;
  return seconds;
}

std::optional<std::uint32_t> parse_seed(std::string_view text) {
  std::uint32_t seed = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return seed;
}

std::optional<GridFineness> parse_grid(std::string_view text) {
  if (text == "coarse") return GridFineness::coarse;
  if (text == "fine") return GridFineness::fine;
  return std::nullopt;
}

template <typename Option>
void keep_if_valid(std::optional<Option>& option, const std::optional<Option>& parsed) {
  if (parsed) option = parsed;
}

void read_option(std::string_view name, std::string_view value, LaunchOptions& options) {
  if (name == "test" && value == "1") options.test = true;
  if (name == "demo" && value == "1") options.demo = true;
  if (name == "paused" && value == "1") options.paused = true;
  if (name == "renderer" && value == "webgl2") options.force_webgl2 = true;
  if (name == "t") keep_if_valid(options.frozen_time_s, parse_seconds(value));
  if (name == "seed") keep_if_valid(options.seed, parse_seed(value));
  if (name == "quality") keep_if_valid(options.quality, parse_quality(value));
  if (name == "grid") keep_if_valid(options.grid, parse_grid(value));
}

}  // namespace

std::optional<Quality> parse_quality(std::string_view text) {
  if (text == "low") return Quality::low;
  if (text == "medium") return Quality::medium;
  if (text == "high") return Quality::high;
  return std::nullopt;
}

LaunchOptions parse_launch_options(std::string_view query) {
  LaunchOptions options;
  if (query.starts_with('?')) query.remove_prefix(1);
  while (!query.empty()) {
    const std::string_view pair = query.substr(0, query.find('&'));
    query.remove_prefix(std::min(pair.size() + 1, query.size()));
    const std::size_t equals = pair.find('=');
    if (equals != std::string_view::npos)
      read_option(pair.substr(0, equals), pair.substr(equals + 1), options);
  }
  return options;
}

}  // namespace pokeable
