#include "kinetic_sand/view/models/grain_volume.h"

#include "engine/core/hash.h"
#include "engine/core/maths.h"
#include "kinetic_sand/view/models/mip_chain.h"

namespace pokeable::sand_models {
namespace {

// These two are mirrored in shaders/grain.wgsl.
constexpr int grains_per_tile = 16;
constexpr int texels_per_grain = 4;
constexpr int side = grains_per_tile * texels_per_grain;
constexpr std::size_t texel_count = std::size_t{side} * side * side;

int index_of(const glm::ivec3& texel) {
  const glm::ivec3 wrapped = texel & (side - 1);
  return (wrapped.z * side + wrapped.y) * side + wrapped.x;
}

struct Grain {
  /// In texels.
  glm::vec3 centre;
  float tone;
  glm::vec4 dice;
};

/// The grain whose centre is nearest to a texel so far, and the square of its distance.
struct Claim {
  float distance_squared = 1e9f;
  int grain = 0;
};

// A browser optimises a function only between calls, and this runs as the page starts.
[[gnu::noinline]] void claim_texels(const glm::vec3& centre, int grain, std::span<Claim> claims) {
  const glm::ivec3 low = glm::ivec3(glm::floor(centre + 0.5f)) - texels_per_grain;
  const glm::ivec3 high = low + 2 * texels_per_grain;
  for (int z = low.z; z < high.z; ++z) {
    for (int y = low.y; y < high.y; ++y) {
      const float aside =
          square(static_cast<float>(y) + 0.5f - centre.y) + square(static_cast<float>(z) + 0.5f - centre.z);
      if (aside > square(texels_per_grain)) continue;
      Claim* const row = &claims[index_of({0, y, z})];
      for (int x = low.x; x < high.x; ++x) {
        const float distance_squared = aside + square(static_cast<float>(x) + 0.5f - centre.x);
        Claim& claim = row[x & (side - 1)];
        if (distance_squared < claim.distance_squared) claim = {distance_squared, grain};
      }
    }
  }
}

}  // namespace

GrainVolume bake_grain_volume(gpu::Device& device) {
  std::vector<Grain> grains;
  std::vector<Claim> claims(texel_count);
  Random random(7);
  for (int grain = 0; grain < grains_per_tile * grains_per_tile * grains_per_tile; ++grain) {
    const glm::vec3 slot{grain % grains_per_tile, grain / grains_per_tile % grains_per_tile,
                         grain / (grains_per_tile * grains_per_tile)};
    const glm::vec3 centre = (slot + 0.5f + 0.5f * random.signed_vector()) * float{texels_per_grain};
    const float tone = random.unit();
    const glm::vec3 three_dice = 0.5f + 0.5f * random.signed_vector();
    grains.push_back({centre, tone, {three_dice, random.unit()}});
    claim_texels(centre, grain, claims);
  }
  std::vector<glm::vec4> shapes(texel_count);
  std::vector<glm::vec4> dice(texel_count);
  for (int index = 0; index < std::ssize(claims); ++index) {
    const Grain& grain = grains[claims[index].grain];
    const glm::vec3 offset =
        glm::vec3(index % side, index / side % side, index / (side * side)) + 0.5f - grain.centre;
    const glm::vec3 wrapped = offset - float{side} * glm::floor(offset / float{side} + 0.5f);
    shapes[index] = {0.5f + wrapped * (0.5f / texels_per_grain), grain.tone};
    dice[index] = grain.dice;
  }
  GrainVolume volume;
  volume.shapes = create_mipmapped(device, glm::ivec3(side), std::move(shapes));
  volume.dice = create_mipmapped(device, glm::ivec3(side), std::move(dice));
  return volume;
}

}  // namespace pokeable::sand_models
