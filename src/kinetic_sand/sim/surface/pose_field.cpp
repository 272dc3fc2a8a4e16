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
  // The load, and so the slump, has fallen to a quarter at this height.
  constexpr float slumping_cm = 5.5f;
  // Its foot presses into the bed by this much for a unit of slump.
  constexpr float bedding_cm = 1.0f;
  glm::vec3 offset_cm = point_cm - hinge_cm;
  const float above_cm = std::max(offset_cm.y, 0.0f);
  const float load = slumping_cm / (above_cm + slumping_cm);
  const float spread = 1.0f / (1.0f - slump * square(load)) - 1.0f;
  offset_cm +=
      at_height(direction * (spread * glm::dot(plan(offset_cm), direction)), -slump * load * above_cm);
  offset_cm.y -= bedding_cm * slump;
  return hinge_cm + turn(offset_cm, angle_at(point_cm.y)) + at_height(slide_cm, 0.0f);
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
