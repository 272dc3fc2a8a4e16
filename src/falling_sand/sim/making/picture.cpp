#include "falling_sand/sim/making/picture.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "engine/core/maths.h"
#include "engine/core/rgb.h"
#include "falling_sand/sim/grid/grain.h"
#include "falling_sand/sim/materials/ids.h"

namespace pokeable::falling_sand {
namespace {

/// sRGB, from 0 to 255.
using Colour = glm::ivec3;

struct Swatch {
  Colour colour;
  MaterialId material;
};

/// The colours of a paint box are far from any material's, and would otherwise fall to odd ones: green to
/// acid, red to TNT and yellow to fire.
constexpr Swatch paint_box[] = {{channels_of(0x0000ff), id::water},  {channels_of(0x000080), id::water},
                                {channels_of(0xffff00), id::sand},   {channels_of(0x00ff00), id::plant},
                                {channels_of(0x008000), id::leaves}, {channels_of(0xff0000), id::lava},
                                {channels_of(0xb00000), id::lava},   {channels_of(0xa8a8a8), id::stone},
                                {channels_of(0xc0c0c0), id::stone}};

constexpr Colour black(0);
constexpr Colour white(255);
constexpr int least_opaque_alpha = 128;
/// A pixel with no channel darker than this counts as paper.
constexpr int darkest_paper = 240;

struct Pixel {
  Colour colour;
  bool is_opaque;
};

Pixel pixel_at(const Picture& picture, Point place) {
  const std::size_t first = 4 * (static_cast<std::size_t>(place.y) * picture.size.x + place.x);
  const std::span rgba = picture.rgba.subspan(first, 4);
  return {{rgba[0], rgba[1], rgba[2]}, rgba[3] >= least_opaque_alpha};
}

/// Whether most of the pixels round the picture's edge pass the test.
template <typename Test>
bool is_most_of_edge(const Picture& picture, Test test) {
  std::int64_t lead = 0;
  const auto vote = [&](Point place) { lead += test(pixel_at(picture, place)) ? 1 : -1; };
  for (int x = 0; x < picture.size.x; ++x) {
    vote({x, 0});
    vote({x, picture.size.y - 1});
  }
  for (int y = 0; y < picture.size.y; ++y) {
    vote({0, y});
    vote({picture.size.x - 1, y});
  }
  return lead > 0;
}

bool is_paper(const Pixel& pixel) {
  return pixel.is_opaque && std::min({pixel.colour.r, pixel.colour.g, pixel.colour.b}) >= darkest_paper;
}

/// The materials' own colours come first, so that they win any tie.
std::vector<Swatch> swatches_for(const Picture& picture, const Materials& materials) {
  std::vector<Swatch> swatches;
  for (std::size_t id = 0; id < materials.all().size(); ++id) {
    const Material& material = materials.all()[id];
    if (material.category == Category::none) continue;
    swatches.push_back({channels_of(material.looks.colour), static_cast<MaterialId>(id)});
  }
  swatches.insert(swatches.end(), std::begin(paint_box), std::end(paint_box));
  if (is_most_of_edge(picture, is_paper)) swatches.push_back({white, air});
  // Black is the background, unless there is another. Then it is ink.
  const bool is_drawing =
      is_most_of_edge(picture, [](const Pixel& pixel) { return !pixel.is_opaque || is_paper(pixel); });
  swatches.push_back({black, is_drawing ? MaterialId{id::stone} : air});
  return swatches;
}

int brightness_of(Colour colour) {
  return (3 * colour.r + 6 * colour.g + colour.b) / 10;
}

/// A material has lighter and darker cells, so a difference in hue counts for more than one in brightness.
int difference_between(Colour first, Colour second) {
  const Colour offset = first - second;
  const int brightness = offset.r + 2 * offset.g + offset.b;
  const int redness = offset.r - offset.g;
  const int blueness = offset.b - offset.g;
  return brightness * brightness + 16 * (redness * redness + blueness * blueness);
}

MaterialId nearest_material(std::span<const Swatch> swatches, Colour colour) {
  Swatch nearest = swatches.front();
  int least = difference_between(nearest.colour, colour);
  for (const Swatch& swatch : swatches) {
    const int difference = difference_between(swatch.colour, colour);
    if (difference >= least) continue;
    least = difference;
    nearest = swatch;
  }
  return nearest.material;
}

/// In what has no jitter the tone is its life or its height, and in a plant it is its vigour.
bool is_shaded_by_tone(MaterialId id, const Material& material) {
  return material.looks.jitter > 0 && id != id::plant;
}

/// The view scales a cell's sRGB brightness by about exp(0.82 j s (0.55 + |s|)), where j is the jitter and s
/// runs from -1 to 1 with the tone. This solves for s, with ln(a / b) taken as 2 (a - b) / (a + b).
std::uint8_t tone_for(const Material& material, Colour colour) {
  const auto wanted = static_cast<float>(brightness_of(colour) + 1);
  const auto usual = static_cast<float>(brightness_of(channels_of(material.looks.colour)) + 1);
  const float jitter = static_cast<float>(material.looks.jitter) / 255.0f;
  const float exponent = 2.0f * std::abs(wanted - usual) / (wanted + usual) / (0.82f * jitter);
  const float shade = saturate(0.5f * (std::sqrt(square(0.55f) + 4.0f * exponent) - 0.55f));
  const float share = 0.5f + 0.5f * (wanted < usual ? -shade : shade);
  return static_cast<std::uint8_t>(round_to_int(blend(material.least_tone, material.most_tone, share)));
}

/// The largest size with the picture's shape that fits the world.
Point fitted_size(glm::i64vec2 picture, glm::i64vec2 world) {
  const bool fills_width = picture.x * world.y >= picture.y * world.x;
  const glm::i64vec2 size = fills_width ? (picture * world.x + picture.x / 2) / picture.x
                                        : (picture * world.y + picture.y / 2) / picture.y;
  return glm::max(Point(size), 1);
}

}  // namespace

State state_from_picture(const Picture& picture, const Materials& materials, Point world_size,
                         std::uint32_t seed) {
  State state(world_size, seed);
  const std::vector<Swatch> swatches = swatches_for(picture, materials);
  const Point size = fitted_size(picture.size, world_size);
  const Point corner((world_size.x - size.x) / 2, world_size.y - size.y);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      // It takes the one pixel under the cell's middle. A mean of several could be of a third material.
      const Point source =
          glm::i64vec2(2 * x + 1, 2 * y + 1) * glm::i64vec2(picture.size) / glm::i64vec2(2 * size);
      const Pixel pixel = pixel_at(picture, source);
      if (!pixel.is_opaque) continue;
      const MaterialId id = nearest_material(swatches, pixel.colour);
      const Point place = corner + Point(x, y);
      Cell cell = materials.make(id, grain_at(seed, place));
      if (is_shaded_by_tone(id, materials[id])) cell.tone = tone_for(materials[id], pixel.colour);
      state.grid.set(state.grid.index(place), cell);
    }
  }
  return state;
}

}  // namespace pokeable::falling_sand
