// The bubbles that were set in the jelly. They have no mass, and go wherever the jelly around them goes.
#pragma once

#include <cstdint>
#include <vector>

#include "jelly/sim/shape/shape.h"

namespace pokeable::jelly {

struct Inclusion {
  glm::vec3 rest;
  float radius;
};

std::vector<Inclusion> set_inclusions(CubeSize size, std::uint32_t seed);

}  // namespace pokeable::jelly
