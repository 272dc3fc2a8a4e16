// The four molds. The same prisms give the shape in the sand and the model of the mold.
#pragma once

#include <cstdint>
#include <vector>

#include "kinetic_sand/sim/tools/outline.h"

namespace pokeable::kinetic_sand {

enum class MoldShape : std::uint8_t { star, heart, cube, castle };
constexpr int mold_shape_count = 4;

/// The way up of every outline, which is away from the viewer in the default view.
constexpr glm::vec2 outline_up{-0.819f, -0.574f};

struct Prism {
  Outline outline;
  float top_cm;
  /// Its top rises by this for each centimetre in from the outline, which makes a roof.
  float pitch = 0.0f;
};

struct MoldForm {
  std::vector<Prism> prisms;
  /// What it leaves when it is pressed in.
  Outline print;
  /// It is pressed in on its side, with its top towards `outline_up`, because its plan would tell nobody what
  /// it is.
  bool lies_down = false;
  float reach_cm = 0.0f;
  float height_cm = 0.0f;

  struct Point {
    /// The highest prism here and its height, or null and 0.
    const Prism* prism;
    float height_cm;
    /// From the outline of the whole.
    float distance_cm;
  };
  [[nodiscard]] Point at(const glm::vec2& offset_cm) const;
};

const MoldForm& form_of(MoldShape shape);

}  // namespace pokeable::kinetic_sand
