#include "kinetic_sand/sim/tools/mold_shapes.h"

#include <array>
#include <limits>

namespace pokeable::kinetic_sand {
namespace {

glm::vec2 facing_viewer(const glm::vec2& right_and_up) {
  return perpendicular(outline_up) * right_and_up.x + outline_up * right_and_up.y;
}

MoldForm cutter(const Outline& outline, float height_cm) {
  return {.prisms = {{outline, height_cm}},
          .print = outline,
          .reach_cm = outline.reach_cm(),
          .height_cm = height_cm};
}

MoldForm star() {
  constexpr int corners = 10;
  constexpr float point_cm = 3.7f;
  constexpr float notch_cm = 1.75f;
  Outline outline;
  for (int corner = 0; corner < corners; ++corner) {
    const glm::vec2 direction = direction_at(0.25f - static_cast<float>(corner) / corners);
    outline.corners_cm.push_back(facing_viewer(direction * (corner % 2 == 0 ? point_cm : notch_cm)));
  }
  return cutter(outline, 2.1f);
}

/// Two arcs, from the notch round each lobe, and straight on to the point.
MoldForm heart() {
  constexpr int lobe_corners = 15;
  constexpr glm::vec2 lobe_centre_cm{1.6f, 1.35f};
  constexpr float lobe_radius_cm = 1.65f;
  constexpr float notch_turns = 0.44f;
  constexpr float flank_turns = -0.12f;
  std::vector<glm::vec2> right_half;
  for (int corner = 1; corner <= lobe_corners; ++corner) {
    const float turns = blend(notch_turns, flank_turns, static_cast<float>(corner) / lobe_corners);
    right_half.push_back(lobe_centre_cm + direction_at(turns) * lobe_radius_cm);
  }
  Outline outline{{facing_viewer({0.0f, 1.55f})}};
  for (const glm::vec2& corner_cm : right_half) {
    outline.corners_cm.push_back(facing_viewer(corner_cm));
  }
  outline.corners_cm.push_back(facing_viewer({0.0f, -3.1f}));
  for (auto corner = right_half.rbegin(); corner != right_half.rend(); ++corner) {
    outline.corners_cm.push_back(facing_viewer({-corner->x, corner->y}));
  }
  return cutter(outline, 2.1f);
}

MoldForm cube_form() {
  constexpr float side_cm = 3.7f;
  return cutter(square_outline(glm::vec2(0.0f), side_cm), side_cm);
}

/// The castle seen from the front, with a gate. These are the corners of its right half, from the gate's
/// arch.
Outline castle_silhouette() {
  constexpr std::array<glm::vec2, 12> half{{{0.3f, -0.95f},
                                            {0.72f, -1.5f},
                                            {0.72f, -3.0f},
                                            {3.4f, -3.0f},
                                            {3.4f, 0.6f},
                                            {2.65f, 2.5f},
                                            {1.9f, 0.6f},
                                            {1.9f, -0.1f},
                                            {1.25f, -0.1f},
                                            {1.25f, 3.3f},
                                            {0.4f, 3.3f},
                                            {0.4f, 2.2f}}};
  Outline outline;
  for (auto corner = half.rbegin(); corner != half.rend(); ++corner) {
    outline.corners_cm.push_back(facing_viewer(*corner));
  }
  for (const glm::vec2& corner_cm : half) {
    outline.corners_cm.push_back(facing_viewer({-corner_cm.x, corner_cm.y}));
  }
  return outline;
}

/// A curtain wall, four round towers with pointed roofs, and a keep with battlements.
MoldForm castle() {
  constexpr float height_cm = 5.3f;
  MoldForm form{.prisms = {{square_outline(glm::vec2(0.0f), 4.6f), 1.9f},
                           {square_outline(glm::vec2(0.0f), 2.2f), 4.5f}},
                .print = castle_silhouette(),
                .lies_down = true,
                .reach_cm = 3.9f,
                .height_cm = height_cm};
  for (const glm::vec2& corner : square_outline(glm::vec2(0.0f), 2.0f).corners_cm) {
    form.prisms.push_back({circle_outline(corner * 2.1f, 0.85f), 3.0f, 1.55f});
    form.prisms.push_back({square_outline(corner * 0.72f, 0.78f), height_cm});
  }
  return form;
}

}  // namespace

MoldForm::Point MoldForm::at(const glm::vec2& offset_cm) const {
  Point point{nullptr, 0.0f, std::numeric_limits<float>::max()};
  for (const Prism& prism : prisms) {
    const float distance_cm = prism.outline.distance_cm(offset_cm);
    const float top_cm = prism.top_cm - prism.pitch * distance_cm;
    point.distance_cm = std::min(point.distance_cm, distance_cm);
    if (distance_cm < 0.0f && top_cm > point.height_cm) {
      point.prism = &prism;
      point.height_cm = top_cm;
    }
  }
  return point;
}

const MoldForm& form_of(MoldShape shape) {
  static const std::array<MoldForm, mold_shape_count> forms{star(), heart(), cube_form(), castle()};
  return forms[static_cast<std::size_t>(shape)];
}

}  // namespace pokeable::kinetic_sand
