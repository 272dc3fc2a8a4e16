// The bubbles and fruit that were set in the jelly. They have no mass, and go wherever the jelly around them
// goes.
#pragma once

#include <cstdint>
#include <vector>

#include "jelly/sim/shape/shape.h"

namespace pokeable::jelly {

struct Inclusion {
  /// view/shaders/fruit.wgsl mirrors these.
  enum class Kind : std::uint8_t { blueberry, raspberry, cherry_half, citrus_segment, bubble };

  Kind kind;
  glm::vec3 rest;
  float radius;
  /// Its own axes, in rest space.
  glm::mat3 axes{1.0f};
  /// Its material position.
  glm::vec3 origin{0.0f};
  /// Its radius among material positions.
  float material_radius = 0.0f;

  /// A fruit that is cut through belongs to both pieces, and each shows its own part.
  bool is_in(const Shape& shape) const;
};

std::vector<Inclusion> set_inclusions(CubeSize size, std::uint32_t seed);
/// For a merge. A fruit that is whole again is listed once, and one that lies in several places only so
/// often.
void add_inclusion(std::vector<Inclusion>& inclusions, const Inclusion& added);

}  // namespace pokeable::jelly
