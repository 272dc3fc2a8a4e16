#include "kinetic_sand/view/models/props.h"

#include <array>
#include <cmath>

#include "kinetic_sand/sim/units.h"
#include "kinetic_sand/view/models/modelling.h"
#include "kinetic_sand/view/models/wood_texture.h"

namespace pokeable::sand_models {
namespace {

using kinetic_sand::tray_corner_radius_cm;
using kinetic_sand::tray_half_size_cm;
using kinetic_sand::tray_rim_height_cm;

/// A point of a plane curve.
struct OutlinePoint {
  glm::vec2 position_cm;
  glm::vec2 normal;
  float length_cm;
};

/// A rounded rectangle, anticlockwise from the middle of its right side and back to there.
std::vector<OutlinePoint> rounded_rectangle(glm::vec2 half_size_cm, float radius_cm, int corner_steps) {
  std::vector<OutlinePoint> points;
  const auto line_to = [&](glm::vec2 end_cm, glm::vec2 normal) {
    points.push_back(
        {end_cm, normal, points.back().length_cm + glm::distance(points.back().position_cm, end_cm)});
  };
  points.push_back({{half_size_cm.x, 0.0f}, {1.0f, 0.0f}, 0.0f});
  constexpr std::array<glm::vec2, 4> quadrants{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
  for (int corner = 0; corner < 4; ++corner) {
    for (int step = 0; step <= corner_steps; ++step) {
      const float angle =
          0.5f * pi *
          (static_cast<float>(corner) + static_cast<float>(step) / static_cast<float>(corner_steps));
      const glm::vec2 normal{std::cos(angle), std::sin(angle)};
      line_to(quadrants[corner] * (half_size_cm - radius_cm) + normal * radius_cm, normal);
    }
  }
  line_to(points.front().position_cm, points.front().normal);
  return points;
}

constexpr float blade_length_cm = 14.6f;
constexpr float blade_width_cm = 3.1f;
constexpr float bevel_cm = 0.22f;
constexpr float spine_half_cm = 0.075f;

/// One side of the blade. Its spine curves down to meet the straight edge at the tip.
void append_blade_side(PropMesh& mesh, float side) {
  constexpr std::size_t rows = 56;
  const auto at = [&](std::size_t step, std::size_t row) {
    const float height_cm = blade_length_cm * smooth_ramp(0.0f, rows - 1, static_cast<float>(row));
    const float width_cm = blade_width_cm * (1.0f - cube(saturate(1.0f - height_cm / 8.0f)));
    // The heel is rounded.
    const float heel_cm =
        0.8f * (1.0f - std::sqrt(1.0f - square(saturate((height_cm - blade_length_cm + 0.8f) / 0.8f))));
    const float bevel = std::min(bevel_cm, 0.5f * width_cm);
    // The edge, the bevel's shoulder twice for a crease, the flat, and the spine, creased likewise.
    const std::array<glm::vec3, 7> section{{{0.0f, 0.0f, 0.2f},
                                            {-bevel, 0.8f, 0.2f},
                                            {-bevel, 0.8f, 0.1f},
                                            {-0.5f * (width_cm + bevel), 0.95f, 0.0f},
                                            {-width_cm + 0.04f, 1.0f, -0.1f},
                                            {-width_cm + 0.04f, 1.0f, -2.0f},
                                            {-width_cm, 0.0f, -2.0f}}};
    const glm::vec3 point = section[side > 0.0f ? section.size() - 1 - step : step];
    // No blade is ground quite flat, which is what sweeps the room's lights across it.
    const float twist = height_cm / blade_length_cm - 0.7f;
    return PropVertex{{std::min(point.x, -heel_cm), height_cm, side * point.y * spine_half_cm},
                      glm::normalize(glm::vec3(point.z + 0.42f * twist, 0.035f * twist, side)),
                      {0.15f * point.x, height_cm},
                      static_cast<float>(Finish::steel)};
  };
  append_surface(mesh, 7, rows, at);
}

/// The handle is in line with the blade's spine. It has flat sides and rounded ends, and swells in the
/// middle.
void append_handle(PropMesh& mesh) {
  constexpr std::size_t rows = 56;
  constexpr float half_width_cm = 1.05f;
  constexpr float from_cm = blade_length_cm - 0.9f;
  constexpr float to_cm = blade_length_cm + 10.0f;
  constexpr float rounding_cm = 0.7f;
  const std::vector<OutlinePoint> section = rounded_rectangle({half_width_cm, 0.62f}, 0.53f, 8);
  append_surface(mesh, section.size(), rows, [&](std::size_t step, std::size_t row) {
    const float share = 0.5f - 0.5f * std::cos(pi * static_cast<float>(row) / (rows - 1));
    const float height_cm = blend(from_cm, to_cm, share);
    const float into_end = saturate(1.0f - std::min(height_cm - from_cm, to_cm - height_cm) / rounding_cm);
    const float thickness = std::sqrt(1.0f - square(into_end));
    const OutlinePoint& point = section[step];
    const float belly =
        point.position_cm.x > 0.0f ? 0.2f + 0.22f * std::cos(0.95f * (height_cm - from_cm)) : 0.0f;
    const float across_cm = point.position_cm.x * (1.0f + belly) * blend(0.85f, 1.0f, thickness);
    const glm::vec3 normal{point.normal.x * thickness, (share < 0.5f ? -1.0f : 1.0f) * into_end,
                           -point.normal.y * thickness};
    return PropVertex{
        {across_cm + half_width_cm - blade_width_cm, height_cm, -point.position_cm.y * thickness},
        glm::normalize(normal),
        {2.0f * height_cm, point.position_cm.x},
        static_cast<float>(Finish::walnut)};
  });
}

}  // namespace

void append_tray(PropMesh& mesh) {
  // The wall stands just inside the grid's edge, which hides the steps of the cells in the corners.
  constexpr float overlap_cm = 0.14f;
  constexpr float foot_cm = table_height_cm - 0.16f;
  constexpr float half_height_cm = 0.5f * (tray_rim_height_cm - foot_cm);
  const std::vector<OutlinePoint> path =
      rounded_rectangle(tray_half_size_cm - overlap_cm, tray_corner_radius_cm, 14);
  const std::vector<OutlinePoint> section =
      rounded_rectangle({half_height_cm, 0.5f * tray_wall_cm}, 0.15f, 4);
  const float grain_scale = 2.0f * wood_tile_cm.x / path.back().length_cm;
  append_surface(mesh, path.size(), section.size(), [&](std::size_t step, std::size_t row) {
    const OutlinePoint& along = path[step];
    const OutlinePoint& across = section[row];
    // The section's x runs downwards, so that its seam is underneath.
    const glm::vec2 plan_cm = along.position_cm + along.normal * (0.5f * tray_wall_cm - across.position_cm.y);
    return PropVertex{at_height(plan_cm, foot_cm + half_height_cm - across.position_cm.x),
                      at_height(-along.normal * across.normal.y, -across.normal.x),
                      {along.length_cm * grain_scale, across.length_cm},
                      static_cast<float>(Finish::birch)};
  });

  constexpr std::size_t floor_steps = 2;
  append_surface(mesh, floor_steps, floor_steps, [](std::size_t step, std::size_t row) {
    const glm::vec2 share = glm::vec2(step, floor_steps - 1 - row) / float{floor_steps - 1};
    const glm::vec2 plan_cm = (2.0f * share - 1.0f) * tray_half_size_cm;
    return PropVertex{at_height(plan_cm, 0.0f), up, plan_cm, static_cast<float>(Finish::birch)};
  });
}

void append_knife(PropMesh& mesh) {
  append_blade_side(mesh, 1.0f);
  append_blade_side(mesh, -1.0f);
  append_handle(mesh);
}

}  // namespace pokeable::sand_models
