#include "kinetic_sand/sim/tools/marbling.h"

#include "engine/core/noise.h"

namespace pokeable::kinetic_sand {

namespace {

/// The size of a vein: along the roll, upwards and across.
constexpr glm::vec3 vein_cm{5.0f, 1.1f, 0.8f};
/// A vein reaches this many layers up or down, and a layer blends over this many.
constexpr float fold_layers = 1.5f;
constexpr float blend_layers = 1.2f;

/// The pin lays down sand that it picked up this far back, and up to this far to one side.
constexpr float carry_cm = 0.5f;
constexpr float sway_cm = 0.42f;
/// The share of the surface that is such sand, in the shortest streaks and in the longest.
constexpr float least_carried = 0.35f;
constexpr float most_carried = 0.9f;
constexpr int smeared_rows = 3;
/// A colour with less than this share of a streak is not worth bringing up from below.
constexpr float least_borrowed = 0.06f;

}  // namespace

glm::vec3 Marbling::drawn_out(const glm::vec3& point_cm) const {
  const glm::vec2 offset_cm = plan(point_cm) - block.centre_cm;
  return off_axis(
      glm::vec3(glm::dot(offset_cm, heading), point_cm.y, glm::dot(offset_cm, perpendicular(heading))) /
      vein_cm);
}

glm::vec4 Marbling::layers_at(const glm::vec3& point_cm) const {
  const float fold = fold_layers * noise(drawn_out(point_cm), 51);
  const float height = saturate((point_cm.y - block.floor_cm) / std::max(pin_cm - block.floor_cm, cell_cm));
  const float layer = std::clamp((colour_count - 1.0f + fold) * height, 0.0f, colour_count - 1.0f);
  return glm::max(blend_layers - glm::abs(glm::vec4(0.0f, 1.0f, 2.0f, 3.0f) - layer), 0.0f);
}

void Marbling::smear(const SandGrid& grid, Stack& stack, int top_row) const {
  const glm::vec2 place_cm = column_centre(stack.column());
  const glm::vec3 in_veins = drawn_out(at_height(place_cm, pin_cm));
  const ColumnId source =
      column_at(place_cm - heading * carry_cm + perpendicular(heading) * (sway_cm * noise(in_veins, 54)));
  const int source_top_row = top_of(grid.column(source).solid) - 1;
  if (source_top_row < top_row - 2) return;

  const CellId from = cell_id(source, source_top_row);
  const glm::vec4 picked_up = glm::vec4(grid.mass(from)) / static_cast<float>(grid.fill(from));
  const glm::vec4 own = stack.present_colours(top_row - 1);
  const float carried = blend(least_carried, most_carried, smooth_ramp(-0.6f, 0.4f, noise(in_veins, 53)));
  const glm::vec4 streak = glm::mix(own, picked_up, carried);
  const int lowest_row = top_row - smeared_rows + 1;
  for (int row = lowest_row; row <= top_row; ++row) {
    if (stack.fill(row) > 0) stack.set_colours(row, streak);
  }
  for (int colour = 0; colour < colour_count; ++colour) {
    if (streak[colour] > own[colour] + least_borrowed) stack.borrow(colour, lowest_row);
  }
}

}  // namespace pokeable::kinetic_sand
