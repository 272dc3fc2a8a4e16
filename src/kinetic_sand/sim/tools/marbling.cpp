#include "kinetic_sand/sim/tools/marbling.h"

#include "engine/core/noise.h"

namespace pokeable::kinetic_sand {

glm::vec3 Marbling::drawn_out(const glm::vec3& point_cm) const {
  constexpr glm::vec3 scale{0.27f, 0.4f, 1.0f};
  const glm::vec2 offset_cm = plan(point_cm) - block.centre_cm;
  return off_axis(scale * glm::vec3(glm::dot(offset_cm, heading), point_cm.y,
                                    glm::dot(offset_cm, perpendicular(heading))));
}

glm::vec4 Marbling::layers_at(const glm::vec3& point_cm) const {
  const glm::vec3 turned = drawn_out(point_cm);
  const float fold = noise(turned / 1.3f + 0.9f * noise(turned / 1.6f, 52), 51);
  const float height = saturate((point_cm.y - block.floor_cm) / std::max(pin_cm - block.floor_cm, cell_cm));
  const float layer =
      std::clamp(colour_count * height - 0.5f + height * (2.0f * fold - 0.9f), 0.0f, colour_count - 1.0f);
  return glm::max(1.0f - glm::abs(glm::vec4(0.0f, 1.0f, 2.0f, 3.0f) - layer), 0.0f);
}

void Marbling::smear(const SandGrid& grid, Stack& stack, int top_row) const {
  constexpr float along_cm = 1.45f;
  constexpr float across_cm = 0.8f;
  constexpr int smeared_rows = 3;
  const glm::vec2 place_cm = column_centre(stack.column());
  const glm::vec3 turned = drawn_out(at_height(place_cm, 0.0f));
  const ColumnId source = column_at(place_cm + heading * (along_cm * (1.0f + noise(turned / 0.45f, 53))) +
                                    perpendicular(heading) * (across_cm * noise(turned, 54)));
  const int source_top_row = top_of(grid.column(source).solid) - 1;
  if (source_top_row < top_row - 2) return;
  for (int depth = 0; depth < smeared_rows; ++depth) {
    // The top row is only part full, so the one under it takes the surface's colour too.
    const CellId from = cell_id(source, source_top_row - std::max(depth - 1, 0));
    if (stack.fill(top_row - depth) > 0 && grid.is_solid(from))
      stack.set_colours(top_row - depth, grid.mass(from));
  }
}

}  // namespace pokeable::kinetic_sand
