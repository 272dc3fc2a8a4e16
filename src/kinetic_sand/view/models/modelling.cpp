#include "kinetic_sand/view/models/modelling.h"

#include <cmath>

#include "engine/core/maths.h"

namespace pokeable::sand_models {

void append_turned(PropMesh& mesh, const glm::vec3& origin_cm, const glm::vec3& axis,
                   std::span<const glm::vec2> profile_cm, const Stuff& stuff) {
  constexpr std::size_t sides = 28;
  constexpr glm::vec2 pith_cm{3.4f, 0.0f};
  const glm::vec3 first = normalize_or(glm::cross(axis, up), glm::vec3(1.0f, 0.0f, 0.0f));
  const glm::vec3 second = glm::cross(axis, first);
  append_surface(mesh, sides + 1, profile_cm.size(), [&](std::size_t step, std::size_t row) {
    const float angle = 2.0f * pi * static_cast<float>(step) / sides;
    const glm::vec3 outward = first * std::cos(angle) + second * std::sin(angle);
    const glm::vec2 point_cm = profile_cm[row];
    // The longer of its two edges decides a point's normal, so that a bevel leaves a straight side straight.
    const glm::vec2 tangent =
        profile_cm[std::min(row + 1, profile_cm.size() - 1)] - profile_cm[std::max<std::size_t>(row, 1) - 1];
    // It has been turned from wood well to one side of the pith, so the rings cross its ends as arcs.
    const glm::vec2 section_cm = point_cm.y * glm::vec2(std::cos(angle), std::sin(angle));
    PropVertex vertex = stuff.at(origin_cm + axis * point_cm.x + outward * point_cm.y,
                                 glm::normalize(outward * tangent.x - axis * tangent.y),
                                 {1.5f * point_cm.x + section_cm.y, glm::distance(section_cm, pith_cm)});
    vertex.colour.a = static_cast<std::uint8_t>(255.0f * square(glm::dot(vertex.normal, axis)));
    return vertex;
  });
}

void append_rod(PropMesh& mesh, const glm::vec4& from_cm, const glm::vec4& to_cm, const Stuff& stuff) {
  constexpr int cap_steps = 6;
  constexpr int shaft_steps = 5;
  const glm::vec3 along_cm = glm::vec3(to_cm - from_cm);
  const float length_cm = glm::length(along_cm);
  std::vector<glm::vec2> profile_cm;
  const auto add_cap = [&](float centre_cm, float radius_cm, int first_step) {
    for (int step = first_step; step <= first_step + cap_steps; ++step) {
      const float angle = 0.5f * pi * static_cast<float>(step) / cap_steps;
      profile_cm.emplace_back(centre_cm - radius_cm * std::cos(angle), radius_cm * std::sin(angle));
    }
  };
  add_cap(0.0f, from_cm.w, 0);
  for (int step = 1; step < shaft_steps; ++step) {
    const float share = static_cast<float>(step) / shaft_steps;
    profile_cm.emplace_back(length_cm * share, blend(from_cm.w, to_cm.w, share));
  }
  add_cap(length_cm, to_cm.w, cap_steps);
  append_turned(mesh, from_cm, normalize_or(along_cm, up), profile_cm, stuff);
}

}  // namespace pokeable::sand_models
