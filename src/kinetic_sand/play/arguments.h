// The kinds of argument that only this toy's commands have.
#pragma once

#include <glm/glm.hpp>
#include <vector>

#include "engine/toy/command_arguments.h"

namespace pokeable::kinetic_sand {

class Arguments : public CommandArguments {
 public:
  using CommandArguments::CommandArguments;

  /// Two arguments: x, then z.
  glm::vec2 point(std::size_t index);
  /// One or more points, each `[x, z]` or `{x, z}`.
  std::vector<glm::vec2> points(std::size_t index);
  /// A number of cm/s, "slow" or "fast". Slow when left out.
  float speed(std::size_t index);
};

}  // namespace pokeable::kinetic_sand
