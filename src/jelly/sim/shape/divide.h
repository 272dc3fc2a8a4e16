// Divides a shape along a surface, for the knife and for a tear.
#pragma once

#include <functional>
#include <vector>

#include "jelly/sim/shape/mesh.h"

namespace pokeable::jelly {

/// The signed distance of a rest position from a surface.
using Parting = std::function<float(const glm::vec3&)>;

/// Adds the parting at the shape's next layer of samples, so that a costly one can be found over many ticks.
/// Returns false once it has them all.
bool sample_next_layer(const Shape& whole, const Parting& parting, std::uint8_t finish,
                       std::vector<float>& partings);

struct Part {
  Shape shape;
  float volume;
  /// Whether it lies where the parting is negative.
  bool is_within;
  Mesh mesh;
};

/// Every connected part on either side, with `finish` on its new face. Crumbs are left out, and the parts'
/// volumes add up to `volume` all the same, their shapes being swollen to match. Nothing is returned
/// unless both sides have a part. `partings` has the layers that have been sampled already.
std::vector<Part> divide(const Shape& whole, float volume, const Parting& parting, std::uint8_t finish,
                         std::vector<float> partings = {});

}  // namespace pokeable::jelly
