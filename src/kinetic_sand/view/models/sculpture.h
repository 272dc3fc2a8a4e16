// Turns a distance field into a prop's surface, by surface nets.
#pragma once

#include <functional>

#include "kinetic_sand/view/models/props.h"

namespace pokeable::sand_models {

struct Sculpture {
  /// The corners of a box that holds it, with a cell to spare.
  glm::vec3 low_cm;
  glm::vec3 high_cm;
  float cell_cm;
  /// Negative inside. It must not overstate the distance, because empty space is skipped.
  std::function<float(const glm::vec3&)> distance_cm;
  /// Given a point of the surface, and its normal.
  std::function<PropVertex(const glm::vec3&, const glm::vec3&)> vertex_at;
};

void append_sculpture(PropMesh& mesh, const Sculpture& sculpture);

}  // namespace pokeable::sand_models
