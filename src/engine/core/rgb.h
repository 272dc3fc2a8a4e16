// Colours that are written as 0xRRGGBB.
#pragma once

#include <cstdint>
#include <glm/vec3.hpp>

namespace pokeable {

/// Red, green and blue, each from 0 to 255.
constexpr glm::ivec3 channels_of(std::uint32_t rgb) {
  return {rgb >> 16 & 255U, rgb >> 8 & 255U, rgb & 255U};
}

}  // namespace pokeable
