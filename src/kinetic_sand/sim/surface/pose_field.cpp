#include "kinetic_sand/sim/surface/pose_field.h"

namespace pokeable::kinetic_sand {

float Lean::angle_at(float height_cm) const {
  const float above = std::max(height_cm - hinge_cm.y, 0.0f);
  return angle_rad * above / (above + bend_cm);
}

glm::vec3 Lean::turn(const glm::vec3& vector, float angle) const {
  const float forward = glm::dot(plan(vector), direction);
  const float sine_of = sine(angle);
  const float cosine_of = cosine(angle);
  const float turned_forward = forward * cosine_of + vector.y * sine_of;
  return at_height(plan(vector) + direction * (turned_forward - forward),
                   vector.y * cosine_of - forward * sine_of);
}

glm::vec3 Lean::move(const glm::vec3& point_cm) const {
  return hinge_cm + turn(point_cm - hinge_cm, angle_at(point_cm.y)) + at_height(slide_cm, 0.0f);
}

void PoseField::clear() {
  for (const ColumnId column : posed_columns_) {
    posed_[column] = 0;
  }
  posed_columns_.clear();
}

ColumnPose& PoseField::edit(ColumnId column) {
  if (posed_[column] == 0) {
    posed_[column] = 1;
    poses_[column] = {};
    posed_columns_.push_back(column);
  }
  return poses_[column];
}

}  // namespace pokeable::kinetic_sand
