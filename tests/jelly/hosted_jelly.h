// Tearable Jelly on the null device, played through its hooks.
#pragma once

#include <algorithm>

#include "jelly/play/make_toy.h"
#include "tests/engine/toy_host.h"

namespace pokeable::jelly {

class HostedJelly : public ToyHost {
 public:
  explicit HostedJelly(const LaunchOptions& options = {}) : ToyHost(make_toy(options)) {}

  Value state() { return call("state").value; }
  int pieces() { return static_cast<int>(state()["pieces"].number()); }

  void drag(glm::vec2 from, glm::vec2 to, double ms = 500.0) {
    call("drag", {from.x, from.y, to.x, to.y, ms});
  }
  void cut(glm::vec2 from, glm::vec2 to) { call("cut", {from.x, from.y, to.x, to.y}); }
  void tear_off_the_corner() { drag(project({0.45f, 0.9f, 0.45f}), project({1.5f, 1.7f, 0.0f})); }

  /// Long strokes across the middle of the largest piece, each at a new angle.
  void dice(int count) {
    for (int stroke = 0; pieces() < count && stroke < 2 * count; ++stroke) {
      const glm::vec2 middle = largest_and_smallest_on_screen().first;
      const auto angle = 2.4f * static_cast<float>(stroke);
      const glm::vec2 reach = 400.0f * glm::vec2(std::cos(angle), std::sin(angle));
      cut(middle - reach, middle + reach);
      call("step", {0.3});
    }
  }

  void smoosh_everything() {
    call("setTool", {"smoosh"});
    for (int attempt = 0; pieces() > 1 && attempt < 200; ++attempt) {
      const auto [largest, smallest] = largest_and_smallest_on_screen();
      drag(smallest, largest, 400.0);
      call("step", {0.6});
    }
  }

 private:
  std::pair<glm::vec2, glm::vec2> largest_and_smallest_on_screen() {
    const Value all = inspect()["pieces"];
    const auto [smallest, largest] =
        std::ranges::minmax(all.items(), {}, [](const Value& piece) { return piece["volume"].number(); });
    const auto on_screen = [](const Value& piece) {
      return glm::vec2(piece["screen"].items()[0].number(), piece["screen"].items()[1].number());
    };
    return {on_screen(largest), on_screen(smallest)};
  }
};

}  // namespace pokeable::jelly
