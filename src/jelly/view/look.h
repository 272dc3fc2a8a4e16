// How the jelly and its studio are coloured.
#pragma once

#include <glm/glm.hpp>

namespace pokeable::jelly {

struct Look {
  /// Of red, green and blue, per edge of the medium cube.
  glm::vec3 absorption{0.2f, 2.8f, 2.6f};
  /// Linear.
  glm::vec3 backdrop{0.86f, 0.74f, 0.72f};

  bool operator==(const Look&) const = default;
};

}  // namespace pokeable::jelly
