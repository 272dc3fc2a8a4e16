// Where a pointer's ray points in the tray.
#pragma once

#include "engine/core/maths.h"
#include "engine/studio/orbit_camera.h"

namespace pokeable::kinetic_sand {

/// Where a ray comes down to a height. One that is nearly level is taken to descend a little.
inline glm::vec2 at_level(const studio::Ray& ray, float height_cm) {
  constexpr float least_descent = 0.05f;
  return plan(ray.origin +
              ray.direction * ((ray.origin.y - height_cm) / std::max(-ray.direction.y, least_descent)));
}

}  // namespace pokeable::kinetic_sand
