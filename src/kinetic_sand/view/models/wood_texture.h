// The face of a flat-sawn board, baked once. It tiles both ways, with the grain along its width.
#pragma once

#include <glm/vec2.hpp>

#include "engine/gpu/device.h"

namespace pokeable::sand_models {

/// Mirrored in shaders/props.wgsl.
constexpr glm::vec2 wood_tile_cm{72.0f, 12.0f};

/// Red is the late wood of the growth rings, green the fibres, blue broad changes of tone, and alpha flecks.
gpu::Texture bake_wood(gpu::Device& device);

}  // namespace pokeable::sand_models
