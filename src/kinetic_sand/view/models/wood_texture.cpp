#include "kinetic_sand/view/models/wood_texture.h"

#include "engine/core/noise.h"
#include "kinetic_sand/view/models/mip_chain.h"

namespace pokeable::sand_models {
namespace {

constexpr glm::ivec2 size{512, 512};

/// Value noise in [-1, 1] that repeats over the tile, with `cells` features along each side.
float tiling_noise(glm::vec2 place, glm::ivec2 cells, std::uint32_t seed) {
  const glm::vec2 scaled = glm::fract(place) * glm::vec2(cells);
  const glm::ivec2 corner{scaled};
  const glm::vec2 weight = glm::smoothstep(0.0f, 1.0f, scaled - glm::vec2(corner));
  const auto value = [&](int right, int down) {
    const int x = corner.x + right < cells.x ? corner.x + right : 0;
    const int y = corner.y + down < cells.y ? corner.y + down : 0;
    return to_unit(hash((seed * size.y + y) * size.x + x));
  };
  return 2.0f * blend(blend(value(0, 0), value(1, 0), weight.x), blend(value(0, 1), value(1, 1), weight.x),
                      weight.y) -
         1.0f;
}

glm::vec4 wood_at(glm::vec2 place) {
  // The saw cuts the rings at a shallow and wandering angle, which draws them out into long flames.
  const float wander = 0.13f * tiling_noise(place, {4, 4}, 1) + 0.014f * tiling_noise(place, {10, 9}, 2);
  const glm::vec2 bent{place.x, place.y + wander};
  const float fibres = tiling_noise({place.x, place.y + 0.3f * wander}, {44, 330}, 3);
  const float rings = 22.0f * bent.y + 1.5f * tiling_noise(bent, {1, 11}, 4) + 0.09f * fibres;
  const float season = glm::fract(rings);
  const float late_wood = cube(season) * smooth_ramp(1.0f, 0.86f, season) * 1.6f;
  const float ring_strength = 0.6f + 0.4f * tiling_noise(bent, {5, 30}, 5);
  const float tone = tiling_noise(bent, {4, 13}, 6);
  const float fleck = smooth_ramp(0.62f, 0.95f, tiling_noise(place, {170, 300}, 7));
  return {late_wood * ring_strength, 0.5f + 0.5f * fibres, 0.5f + 0.4f * tone, fleck};
}

}  // namespace

gpu::Texture bake_wood(gpu::Device& device) {
  std::vector<glm::vec4> texels;
  texels.reserve(std::size_t{size.x} * size.y);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      texels.push_back(wood_at(glm::vec2(x, y) / glm::vec2(size)));
    }
  }
  return create_mipmapped(device, {size, 1}, std::move(texels));
}

}  // namespace pokeable::sand_models
