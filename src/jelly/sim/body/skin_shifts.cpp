#include "jelly/sim/body/skin_shifts.h"

namespace pokeable::jelly {

bool has_any_shift(const Grid<glm::vec3>& shifts) {
  return std::ranges::any_of(shifts.values, [](const glm::vec3& shift) { return shift != glm::vec3(0.0f); });
}

bool SkinShifts::approach(const Grid<glm::vec3>& goal, float step) {
  if (shifts_.values.empty()) shifts_ = Grid<glm::vec3>(goal.box, glm::vec3(0.0f));
  float furthest_squared = 0.0f;
  for (std::size_t index = 0; index < goal.values.size(); ++index) {
    furthest_squared = std::max(furthest_squared, length_squared(goal.values[index] - shifts_.values[index]));
  }
  if (furthest_squared <= square(step)) {
    shifts_ = has_any_shift(goal) ? goal : Grid<glm::vec3>();
    return true;
  }
  const float share = step / std::sqrt(furthest_squared);
  for (std::size_t index = 0; index < goal.values.size(); ++index) {
    shifts_.values[index] = glm::mix(shifts_.values[index], goal.values[index], share);
  }
  return false;
}

void SkinShifts::fade(float step) {
  if (!shifts_.values.empty()) approach(Grid<glm::vec3>(shifts_.box, glm::vec3(0.0f)), step);
}

void SkinShifts::apply_to(Skin& skin) const {
  if (!shifts_.values.empty()) skin.displace(shifts_);
}

}  // namespace pokeable::jelly
