#include "kinetic_sand/view/models/mip_chain.h"

#include <algorithm>
#include <bit>

namespace pokeable::sand_models {

gpu::Texture create_mipmapped(gpu::Device& device, glm::ivec3 size, std::vector<glm::vec4> texels) {
  const auto levels =
      static_cast<int>(std::bit_width(static_cast<unsigned>(std::max({size.x, size.y, size.z}))));
  const gpu::Texture texture =
      device.create_texture({.width = size.x, .height = size.y, .depth = size.z, .mip_levels = levels});
  std::vector<glm::u8vec4> bytes;
  for (int level = 0; level < levels; ++level) {
    bytes.resize(texels.size());
    std::ranges::transform(texels, bytes.begin(), [](const glm::vec4& texel) {
      return glm::u8vec4(glm::clamp(texel, 0.0f, 1.0f) * 255.0f + 0.5f);
    });
    device.write_texture(texture, gpu::bytes_of_all(bytes), {.mip_level = level});

    const glm::ivec3 half = glm::max(size / 2, 1);
    std::vector<glm::vec4> smaller(static_cast<std::size_t>(half.x) * half.y * half.z, glm::vec4(0.0f));
    const float share = static_cast<float>(smaller.size()) / static_cast<float>(texels.size());
    auto texel = texels.begin();
    for (int z = 0; z < size.z; ++z) {
      for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
          smaller[(z / 2 * half.y + y / 2) * half.x + x / 2] += *texel++ * share;
        }
      }
    }
    texels = std::move(smaller);
    size = half;
  }
  return texture;
}

}  // namespace pokeable::sand_models
