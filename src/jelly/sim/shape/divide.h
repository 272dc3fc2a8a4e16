// Divides a shape along a surface, for the knife and for a tear.
#pragma once

#include <functional>
#include <vector>

#include "jelly/sim/shape/shape.h"

namespace pokeable::jelly {

/// The signed distance of a rest position from a surface.
using Parting = std::function<float(const glm::vec3&)>;

struct Part {
  Shape shape;
  float volume;
  /// Whether it lies where the parting is negative.
  bool is_within;
};

/// Every connected part on either side, with `finish` on its new face. Crumbs are left out, and the parts'
/// volumes add up to `volume` all the same: their shapes are still to be swollen to match. Nothing is
/// returned unless both sides have a part.
std::vector<Part> divide(const Shape& whole, float volume, const Parting& parting, std::uint8_t finish);

}  // namespace pokeable::jelly
