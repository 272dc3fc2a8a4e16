// Makes one shape of two that touch.
#pragma once

#include <glm/gtc/quaternion.hpp>

#include "jelly/sim/shape/shape.h"

namespace pokeable::jelly {

/// From the rest space of the piece that is added to that of the piece that it is added to.
struct Fitting {
  glm::mat3 turn{1.0f};
  glm::vec3 shift{0.0f};

  glm::vec3 forwards(const glm::vec3& rest) const { return turn * rest + shift; }
  glm::vec3 backwards(const glm::vec3& rest) const { return (rest - shift) * turn; }
};

/// The cells that a shape takes up once it is fitted.
Box fitted_cells(const Shape& shape, const Fitting& fitting);

/// Both shapes, in `base`'s rest space and within `cells`, with the crease between them filled in. The grains
/// record that filling, so that the view can close the seam gradually.
Shape blend_shapes(const Shape& base, const Shape& added, const Fitting& fitting, const Box& cells);

/// Cuts the shape back to the mould, which takes away the bulge along a healed tear.
void trim_to_mould(Shape& shape, CubeSize size, const Box& cells);

/// The mould itself, for a shape that has all its jelly back in place. Only the record of the filling is
/// kept.
Shape whole_again(Shape healed, CubeSize size);

/// The largest connected part, with no hollow in it, swollen or shrunk to that volume.
Shape solid_core(Shape shape, float volume);

}  // namespace pokeable::jelly
