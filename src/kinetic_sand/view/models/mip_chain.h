// Uploads a baked texture with every one of its smaller levels.
#pragma once

#include <vector>

#include <glm/glm.hpp>

#include "engine/gpu/device.h"

namespace pokeable::sand_models {

/// `texels` run from 0 to 1, row by row and then slice by slice. Each side of `size` is a power of two.
gpu::Texture create_mipmapped(gpu::Device& device, glm::ivec3 size, std::vector<glm::vec4> texels);

}  // namespace pokeable::sand_models
