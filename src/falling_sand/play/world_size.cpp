#include "falling_sand/play/world_size.h"

#include <algorithm>
#include <array>

#include "engine/core/maths.h"
#include "falling_sand/sim/world.h"

namespace pokeable::falling_sand {
namespace {

constexpr Point huge_size{2048, 1024};
constexpr std::array cell_counts{50'000, 200'000, 800'000, huge_size.x* huge_size.y};
/// Width over height. A window of a stranger shape, such as a frame that is still hidden, gets the nearest.
constexpr float narrowest = 0.4f;
constexpr float widest = 4.0f;

}  // namespace

Point cells_of(WorldSize size, glm::vec2 room) {
  if (size == WorldSize::huge) return huge_size;
  const float aspect = std::clamp(room.x / room.y, narrowest, widest);
  const auto count = static_cast<float>(cell_counts[static_cast<std::size_t>(size)]);
  const int width = round_to_int(std::sqrt(count * aspect));
  // Rounded up, the world covers the room.
  return {width, static_cast<int>(std::ceil(static_cast<float>(width) / aspect))};
}

WorldSize nearest_size(Point cells) {
  const auto count = static_cast<float>(cells.x * cells.y);
  const auto ratio_to = [&](int other) {
    const float ratio = count / static_cast<float>(other);
    return std::max(ratio, 1.0f / ratio);
  };
  return static_cast<WorldSize>(std::ranges::min_element(cell_counts, {}, ratio_to) - cell_counts.begin());
}

Point clamp_size(Point cells) {
  const int width = std::clamp(cells.x, 1, longest_side);
  return {width, std::clamp(cells.y, 1, std::min(longest_side, most_cells / width))};
}

}  // namespace pokeable::falling_sand
