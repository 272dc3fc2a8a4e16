#include "kinetic_sand/view/models/grain_volume.h"

#include "engine/core/hash.h"
#include "engine/core/maths.h"
#include "kinetic_sand/view/models/mip_chain.h"

namespace pokeable::sand_models {
namespace {

// These two are mirrored in shaders/sand_material.wgsl.
constexpr int grains_per_tile = 16;
constexpr int texels_per_grain = 4;
constexpr int side = grains_per_tile * texels_per_grain;
constexpr std::size_t texel_count = std::size_t{side} * side * side;

int index_of(const glm::ivec3& texel) {
  const glm::ivec3 wrapped = texel & (side - 1);
  return (wrapped.z * side + wrapped.y) * side + wrapped.x;
}

}  // namespace

GrainVolume bake_grain_volume(gpu::Device& device) {
  std::vector<glm::vec4> shapes(texel_count, glm::vec4(0.5f));
  std::vector<glm::vec4> dice(texel_count, glm::vec4(0.5f));
  std::vector<float> nearest(texel_count, 1e9f);
  Random random(7);
  for (int grain = 0; grain < grains_per_tile * grains_per_tile * grains_per_tile; ++grain) {
    const glm::vec3 slot{grain % grains_per_tile, grain / grains_per_tile % grains_per_tile,
                         grain / (grains_per_tile * grains_per_tile)};
    const glm::vec3 centre = (slot + 0.5f + 0.5f * random.signed_vector()) * float{texels_per_grain};
    const float tone = random.unit();
    const glm::vec3 three_dice = 0.5f + 0.5f * random.signed_vector();
    const glm::vec4 rolled{three_dice, random.unit()};
    const glm::ivec3 low = glm::ivec3(glm::floor(centre + 0.5f)) - texels_per_grain;
    constexpr int width = 2 * texels_per_grain;
    for (int step = 0; step < width * width * width; ++step) {
      const glm::ivec3 texel = low + glm::ivec3(step % width, step / width % width, step / (width * width));
      const glm::vec3 offset = (glm::vec3(texel) + 0.5f - centre) / float{texels_per_grain};
      const int index = index_of(texel);
      if (length_squared(offset) < nearest[index]) {
        nearest[index] = length_squared(offset);
        shapes[index] = {0.5f + 0.5f * offset, tone};
        dice[index] = rolled;
      }
    }
  }
  GrainVolume volume;
  volume.shapes = create_mipmapped(device, glm::ivec3(side), std::move(shapes));
  volume.dice = create_mipmapped(device, glm::ivec3(side), std::move(dice));
  return volume;
}

}  // namespace pokeable::sand_models
