#include "falling_sand/sim/making/flat_picture.h"

#include <algorithm>
#include <array>

#include "engine/core/rgb.h"

namespace pokeable::falling_sand {
namespace {

constexpr Appearance night_sky{.colour = 0x141a2e};
/// In the order of `Species`.
constexpr auto creature_looks =
    std::to_array<Appearance>({{.colour = 0x95281c}, {.colour = 0xf3f1ee}, {.colour = 0xff8e30}});
constexpr int channels = 4;
constexpr int middle_tone = 128;

}  // namespace

std::vector<std::uint8_t> flat_picture(const State& state, const Materials& materials) {
  const Point size = state.grid.size;
  std::vector<std::uint8_t> rgba(static_cast<std::size_t>(size.x) * size.y * channels, 255);
  const auto plot = [&](Point place, const Appearance& looks, int tone) {
    if (!state.grid.holds(place)) return;
    const int brightness = 255 + looks.jitter * (tone - middle_tone) / middle_tone;
    const glm::ivec3 levels = channels_of(looks.colour) * brightness / 255;
    for (int channel = 0; channel < 3; ++channel) {
      rgba[(place.y * size.x + place.x) * channels + channel] =
          static_cast<std::uint8_t>(std::min(levels[channel], 255));
    }
  };
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const Cell cell = state.grid[Point(x, y)];
      plot({x, y}, cell.material == air ? night_sky : materials[cell.material].looks, cell.tone);
    }
  }
  for (const Debris& debris : state.debris) {
    plot(cell_of(debris.position), materials[debris.cell.material].looks, debris.cell.tone);
  }
  for (const Creature& creature : state.creatures) {
    plot(cell_of(creature.position), creature_looks[static_cast<std::size_t>(creature.species)], middle_tone);
  }
  return rgba;
}

}  // namespace pokeable::falling_sand
