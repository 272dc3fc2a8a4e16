#include "kinetic_sand/view/models/tool_models.h"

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
    {{0.9f, 0.46f, 0.05f}, {0.78f, 0.1f, 0.09f}, {0.07f, 0.36f, 0.74f}, {0.04f, 0.47f, 0.5f}}};
constexpr float mold_wall_cm = 0.17f;

/// A point of a mold's wall in section: how far it is outside the sand and how high, and its normal.
struct WallPoint {
  glm::vec2 place_cm;
  glm::vec2 normal;
};

struct Corner {
  glm::vec2 place_cm;
  /// Moves it so that both of its edges move out by one.
  glm::vec2 mitre;
  glm::vec2 normal;
};

/// Anticlockwise from above, and back to the start. A sharp corner comes twice, with the normal of each edge.
std::vector<Corner> corners_of(const Outline& outline) {
  constexpr float smooth_cosine = 0.85f;
  const std::vector<glm::vec2> points(outline.corners_cm.rbegin(), outline.corners_cm.rend());
  std::vector<Corner> corners;
  for (std::size_t index = 0; index <= points.size(); ++index) {
    const auto point = [&](std::size_t ahead) { return points[(index + ahead) % points.size()]; };
    const glm::vec2 before = perpendicular(glm::normalize(point(1) - point(0)));
    const glm::vec2 after = perpendicular(glm::normalize(point(2) - point(1)));
    const glm::vec2 mitre = limit_length((before + after) / (1.0f + glm::dot(before, after)), 2.0f);
    const bool is_smooth = glm::dot(before, after) > smooth_cosine;
    corners.push_back({point(1), mitre, is_smooth ? glm::normalize(mitre) : before});
    if (!is_smooth) corners.push_back({point(1), mitre, after});
  }
  return corners;
}

void append_shell(PropMesh& mesh, const Prism& prism, const Stuff& plastic) {
  const std::vector<Corner> corners = corners_of(prism.outline);
  glm::vec2 centre_cm{0.0f};
  for (const glm::vec2& corner_cm : prism.outline.corners_cm) {
    centre_cm += corner_cm / static_cast<float>(prism.outline.corners_cm.size());
  }
  const float top_cm = prism.top_cm + mold_wall_cm;
  // A flat top would be one blank colour.
  constexpr float least_pitch = 0.28f;
  const float pitch = std::max(prism.pitch, least_pitch);
  const float peak_cm = top_cm - pitch * (prism.outline.distance_cm(centre_cm) - mold_wall_cm);
  const glm::vec2 roof = glm::normalize(glm::vec2(pitch, 1.0f));
  const float sunk_cm = prism.pitch > 0.0f ? 0.0f : 0.13f;
  const glm::vec2 inside_rim = prism.pitch > 0.0f ? roof : glm::vec2(-0.8f, 0.6f);
  // The hollow, a rolled lip, the wall, a rounded rim and the top, which has a gutter unless it is a roof.
  // The ends are drawn in to the middle.
  const std::array<WallPoint, 17> section{{{{0.0f, prism.top_cm - 0.2f}, {0.0f, -1.0f}},
                                           {{0.0f, prism.top_cm - 0.2f}, {-0.7f, -0.7f}},
                                           {{0.0f, 0.1f}, {-1.0f, -0.05f}},
                                           {{0.03f, 0.03f}, {-0.7f, -0.7f}},
                                           {{0.1f, 0.0f}, {0.0f, -1.0f}},
                                           {{0.36f, 0.0f}, {0.0f, -1.0f}},
                                           {{0.44f, 0.1f}, {1.0f, 0.0f}},
                                           {{0.38f, 0.2f}, {0.4f, 0.9f}},
                                           {{0.27f, 0.23f}, {0.3f, 0.95f}},
                                           {{0.23f, 0.32f}, {1.0f, 0.05f}},
                                           {{mold_wall_cm, top_cm - 0.16f}, {1.0f, 0.05f}},
                                           {{mold_wall_cm - 0.04f, top_cm - 0.05f}, {0.7f, 0.7f}},
                                           {{0.03f, top_cm}, roof},
                                           {{-sunk_cm, top_cm}, roof},
                                           {{-1.5f * sunk_cm, top_cm - 0.6f * sunk_cm}, inside_rim},
                                           {{-2.0f * sunk_cm, top_cm - sunk_cm}, roof},
                                           {{0.0f, peak_cm - sunk_cm}, roof}}};
  append_surface(mesh, corners.size(), section.size(), [&](std::size_t step, std::size_t row) {
    const Corner& corner = corners[step];
    const WallPoint& wall = section[row];
    const bool is_end = row == 0 || row + 1 == section.size();
    const glm::vec2 place_cm = is_end ? centre_cm : corner.place_cm + corner.mitre * wall.place_cm.x;
    return plastic.at(at_height(place_cm, wall.place_cm.y),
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
  for (const Prism& prism : form_of(static_cast<kinetic_sand::MoldShape>(shape)).prisms) {
    append_shell(mesh, prism, {Finish::plastic, mold_colours[static_cast<std::size_t>(shape)]});
  }
}

}  // namespace pokeable::sand_models
