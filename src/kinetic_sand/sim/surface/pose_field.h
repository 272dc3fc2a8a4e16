// How far standing sand is drawn from its cells while it is wedged open, slides or leans.
#pragma once

#include <array>
#include <vector>

#include "kinetic_sand/sim/grid/sand_grid.h"

namespace pokeable::kinetic_sand {

/// A slab's cross-section, sliding on its base, slumping onto it and bending over a hinge line.
/// Mirrored in shaders/pose.wgsl.
struct Lean {
  glm::vec2 slide_cm{0.0f};
  glm::vec2 direction{1.0f, 0.0f};
  /// Any point on the hinge line, which is level and square to `direction`.
  glm::vec3 hinge_cm{0.0f};
  float angle_rad = 0.0f;
  /// The height above the hinge at which half of the angle is reached. The base stays planted.
  float bend_cm = 1.0f;
  /// The share of its height that the sand at the hinge has lost. It spreads to either side by as much.
  float slump = 0.0f;

  [[nodiscard]] float angle_at(float height_cm) const;
  [[nodiscard]] glm::vec3 turn(const glm::vec3& vector, float angle) const;
  [[nodiscard]] glm::vec3 move(const glm::vec3& point_cm) const;
};

struct ColumnPose {
  /// Applies to the column's moving cells.
  Lean lean;
  /// Sideways movement per unit of height, for all of its cells.
  glm::vec2 shear{0.0f};
};

/// Filled afresh for every frame by whatever is moving sand.
class PoseField {
 public:
  PoseField() : poses_(column_count), posed_(column_count) { posed_columns_.reserve(column_count); }

  void clear();
  ColumnPose& edit(ColumnId column);

  [[nodiscard]] const ColumnPose* find(ColumnId column) const {
    return posed_[column] != 0 ? &poses_[column] : nullptr;
  }
  [[nodiscard]] const std::vector<ColumnId>& posed_columns() const { return posed_columns_; }

 private:
  std::vector<ColumnPose> poses_;
  std::vector<std::uint8_t> posed_;
  std::vector<ColumnId> posed_columns_;
};

}  // namespace pokeable::kinetic_sand
