// The shape that the jelly is turned out in.
#pragma once

#include "jelly/sim/shape/shape.h"

namespace pokeable::jelly {

/// The cube stands on y = 0 around the y axis, and its rest positions are those of the world.
float mould_distance(const glm::vec3& rest, CubeSize size);
Shape moulded_cube(CubeSize size);

}  // namespace pokeable::jelly
