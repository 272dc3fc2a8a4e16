#include "kinetic_sand/view/models/tool_models.h"

#include <algorithm>
#include <array>

#include "kinetic_sand/sim/tools/mold_shapes.h"
#include "kinetic_sand/sim/tools/rake.h"
#include "kinetic_sand/sim/tools/roller.h"
#include "kinetic_sand/view/models/modelling.h"

namespace pokeable::sand_models {
namespace {

using kinetic_sand::mold_shape_count;
using kinetic_sand::Outline;
using kinetic_sand::Prism;
using kinetic_sand::Rake;
using kinetic_sand::Roller;

constexpr Stuff beech{Finish::beech};
constexpr std::array<glm::vec3, mold_shape_count> mold_colours{
    {{0.74f, 0.38f, 0.03f}, {0.78f, 0.1f, 0.09f}, {0.07f, 0.36f, 0.74f}, {0.04f, 0.47f, 0.5f}}};
constexpr float mold_wall_cm = 0.17f;

/// A point of a mold's shell in section.
struct WallPoint {
  /// How far it is outside the sand, and how high.
  glm::vec2 place_cm;
  glm::vec2 normal;
  /// The share of the way that it is drawn in to the middle.
  float inwards = 0.0f;
};

struct Corner {
  glm::vec2 place_cm;
  glm::vec2 normal;
};

/// Anticlockwise from above, and back to the start. Each sharp corner is rounded, as moulded plastic is.
std::vector<Corner> corners_of(const Outline& outline) {
  constexpr float smooth_cosine = 0.85f;
  constexpr float rounding_cm = 0.2f;
  const std::vector<glm::vec2> points(outline.corners_cm.rbegin(), outline.corners_cm.rend());
  std::vector<Corner> corners;
  for (std::size_t index = 0; index < points.size(); ++index) {
    const auto point = [&](std::size_t ahead) { return points[(index + ahead) % points.size()]; };
    const glm::vec2 before = glm::normalize(point(1) - point(0));
    const glm::vec2 after = glm::normalize(point(2) - point(1));
    const int steps = glm::dot(before, after) > smooth_cosine ? 0 : 2;
    for (int step = -steps; step <= steps; ++step) {
      const float share = 0.5f + 0.25f * static_cast<float>(step);
      const glm::vec2 offset = after * square(share) - before * square(1.0f - share);
      corners.push_back(
          {point(1) + offset * rounding_cm, perpendicular(glm::normalize(glm::mix(before, after, share)))});
    }
  }
  corners.push_back(corners.front());
  return corners;
}

/// The hollow, a rolled lip, the wall, a rounded shoulder and the top. `depth_cm` is from the middle to the
/// outline.
std::vector<WallPoint> section_of(const Prism& prism, float depth_cm) {
  const float top_cm = prism.top_cm + mold_wall_cm;
  std::vector<WallPoint> section{{{0.0f, prism.top_cm - 0.2f}, {0.0f, -1.0f}, 1.0f},
                                 {{0.0f, prism.top_cm - 0.2f}, {-0.7f, -0.7f}},
                                 {{0.0f, 0.1f}, {-1.0f, -0.05f}},
                                 {{0.03f, 0.03f}, {-0.7f, -0.7f}},
                                 {{0.1f, 0.0f}, {0.0f, -1.0f}},
                                 {{0.36f, 0.0f}, {0.0f, -1.0f}},
                                 {{0.44f, 0.1f}, {1.0f, 0.0f}},
                                 {{0.38f, 0.2f}, {0.4f, 0.9f}},
                                 {{0.3f, 0.23f}, {0.3f, 0.95f}},
                                 {{0.27f, 0.32f}, {1.0f, 0.0f}},
                                 {{0.21f, top_cm - 0.24f}, {1.0f, 0.14f}},
                                 {{0.15f, top_cm - 0.08f}, {0.8f, 0.6f}}};
  if (prism.pitch > 0.0f) {
    const glm::vec2 roof = glm::normalize(glm::vec2(prism.pitch, 1.0f));
    section.insert(section.end(),
                   {{{0.06f, top_cm}, roof}, {{0.0f, top_cm + prism.pitch * depth_cm}, roof, 1.0f}});
    return section;
  }
  // A flat top would be one blank colour, so a smaller copy of the shape is embossed on it.
  section.insert(section.end(), {{{0.02f, top_cm}, {0.35f, 0.94f}},
                                 {{0.0f, top_cm + 0.04f}, {0.12f, 0.99f}, 0.08f},
                                 {{0.0f, top_cm + 0.06f}, {0.02f, 1.0f}, 0.33f},
                                 {{0.0f, top_cm + 0.1f}, {0.8f, 0.6f}, 0.36f},
                                 {{0.0f, top_cm + 0.22f}, {0.7f, 0.7f}, 0.39f},
                                 {{0.0f, top_cm + 0.28f}, {0.25f, 0.97f}, 0.46f},
                                 {{0.0f, top_cm + 0.36f}, {0.0f, 1.0f}, 1.0f}});
  return section;
}

/// A part that stands on another begins at `base_cm`, so that its hollow and its lip do not clutter the
/// underside.
void append_shell(PropMesh& mesh, const Prism& prism, float base_cm, const Stuff& plastic) {
  const std::vector<Corner> corners = corners_of(prism.outline);
  glm::vec2 centre_cm{0.0f};
  for (const glm::vec2& corner_cm : prism.outline.corners_cm) {
    centre_cm += corner_cm / static_cast<float>(prism.outline.corners_cm.size());
  }
  const std::vector<WallPoint> section =
      section_of(prism, mold_wall_cm - prism.outline.distance_cm(centre_cm));
  append_surface(mesh, corners.size(), section.size(), [&](std::size_t step, std::size_t row) {
    const Corner& corner = corners[step];
    const WallPoint& wall = section[row];
    const glm::vec2 place_cm =
        glm::mix(corner.place_cm + corner.normal * wall.place_cm.x, centre_cm, wall.inwards);
    return plastic.at(at_height(place_cm, std::max(wall.place_cm.y, base_cm)),
                      at_height(corner.normal * wall.normal.x, wall.normal.y));
  });
}

}  // namespace

void append_rake(PropMesh& mesh) {
  constexpr glm::vec3 head_cm{0.55f, 3.5f, 0.0f};
  constexpr float outer_tine_cm = 0.5f * (Rake::tine_count - 1) * Rake::tine_spacing_cm;
  for (int tine = 0; tine < Rake::tine_count; ++tine) {
    const float z_cm = static_cast<float>(tine) * Rake::tine_spacing_cm - outer_tine_cm;
    append_rod(mesh, {0.0f, 0.14f, z_cm, 0.19f}, {head_cm.x, head_cm.y, z_cm, 0.33f}, beech);
  }
  constexpr float head_half_cm = outer_tine_cm + 0.9f;
  constexpr std::array<glm::vec2, 8> head{{{-head_half_cm, 0.0f},
                                           {-head_half_cm, 0.5f},
                                           {0.05f - head_half_cm, 0.62f},
                                           {0.18f - head_half_cm, 0.68f},
                                           {head_half_cm - 0.18f, 0.68f},
                                           {head_half_cm - 0.05f, 0.62f},
                                           {head_half_cm, 0.5f},
                                           {head_half_cm, 0.0f}}};
  append_turned(mesh, head_cm, {0.0f, 0.0f, 1.0f}, head, beech);
  // The handle is long enough to leave the picture.
  append_rod(mesh, {head_cm, 0.36f}, {head_cm + glm::vec3(29.0f, 31.0f, 0.0f), 0.62f}, beech);
}

void append_roller(PropMesh& mesh) {
  constexpr float barrel_cm = Roller::half_barrel_cm;
  constexpr float radius_cm = Roller::radius_cm;
  constexpr float end_cm = barrel_cm + Roller::handle_cm;
  // From the middle: the barrel, its rounded shoulder, a neck and a handle that swells towards its end.
  constexpr std::array<glm::vec2, 16> half{{{barrel_cm - 0.35f, radius_cm},
                                            {barrel_cm - 0.16f, radius_cm - 0.05f},
                                            {barrel_cm - 0.04f, radius_cm - 0.18f},
                                            {barrel_cm, radius_cm - 0.4f},
                                            {barrel_cm + 0.02f, 0.8f},
                                            {barrel_cm + 0.12f, 0.62f},
                                            {barrel_cm + 0.4f, 0.5f},
                                            {barrel_cm + 0.8f, 0.48f},
                                            {barrel_cm + 1.4f, 0.6f},
                                            {barrel_cm + 2.2f, 0.79f},
                                            {end_cm - 1.2f, 0.87f},
                                            {end_cm - 0.7f, 0.82f},
                                            {end_cm - 0.35f, 0.68f},
                                            {end_cm - 0.12f, 0.47f},
                                            {end_cm - 0.02f, 0.23f},
                                            {end_cm, 0.0f}}};
  std::vector<glm::vec2> profile_cm;
  for (auto point = half.rbegin(); point != half.rend(); ++point) {
    profile_cm.emplace_back(-point->x, point->y);
  }
  profile_cm.insert(profile_cm.end(), half.begin(), half.end());
  append_turned(mesh, glm::vec3(0.0f), {0.0f, 0.0f, 1.0f}, profile_cm, beech);
}

void append_mold(PropMesh& mesh, int shape) {
  const std::vector<Prism>& prisms = form_of(static_cast<kinetic_sand::MoldShape>(shape)).prisms;
  const Prism& lowest = prisms.front();
  for (const Prism& prism : prisms) {
    const bool stands_on_it =
        &prism != &lowest && std::ranges::all_of(prism.outline.corners_cm, [&](const glm::vec2& corner_cm) {
          return lowest.outline.distance_cm(corner_cm) < 0.0f;
        });
    append_shell(mesh, prism, stands_on_it ? lowest.top_cm : 0.0f,
                 {Finish::plastic, mold_colours[static_cast<std::size_t>(shape)]});
  }
}

}  // namespace pokeable::sand_models
