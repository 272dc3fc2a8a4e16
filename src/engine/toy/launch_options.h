// How a toy was asked to start: the page's URL options, and what the host knows of the device.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace pokeable {

enum class Quality : std::uint8_t { low, medium, high };
enum class GridFineness : std::uint8_t { coarse, fine };

struct LaunchOptions {
  bool test = false;                    // test=1
  bool demo = false;                    // demo=1
  std::optional<double> frozen_time_s;  // t=SECONDS, never negative. The toy wraps it with its loop.
  bool paused = false;                  // paused=1
  std::optional<std::uint32_t> seed;    // seed=N
  bool force_webgl2 = false;            // renderer=webgl2
  std::optional<Quality> quality;       // quality=low|medium|high
  bool reduced_motion = false;          // Set by the host, not by the URL.
  bool is_phone = false;                // Likewise.
  std::uint32_t luck = 0;               // Likewise, and different on every visit. See `surprise`.
  std::optional<GridFineness> grid;     // grid=coarse|fine
  int threads = 1;                      // How many a simulation may use. A page has one.
  bool prints_to_errors = false;        // Scripts print there, and leave the standard output to the host.

  // A phone's is coarse, unless the URL says otherwise.
  bool wants_coarse_grid() const { return grid ? *grid == GridFineness::coarse : is_phone; }
  // What to add to the seed of a surprise. It is 0 for a seed, a test or the demo, which must repeat.
  std::uint32_t surprise() const { return seed || test || demo ? 0 : luck; }
};

std::optional<Quality> parse_quality(std::string_view text);

// Reads a query string, with or without its "?". Unknown names and bad values are ignored.
LaunchOptions parse_launch_options(std::string_view query);

}  // namespace pokeable
