#include "kinetic_sand/view/models/dinosaur_model.h"

#include "engine/core/maths.h"
#include "kinetic_sand/view/models/modelling.h"

namespace pokeable::sand_models {
namespace {

/// Mirrored in shaders/sand_marks.wgsl.
constexpr Stuff green{Finish::plastic, {0.07f, 0.42f, 0.035f}};
constexpr Stuff orange{Finish::plastic, {0.9f, 0.4f, 0.04f}};
constexpr Stuff white{Finish::plastic, glm::vec3(0.9f)};
constexpr Stuff black{Finish::plastic, glm::vec3(0.01f)};
constexpr glm::vec4 mirror{1.0f, 1.0f, -1.0f, 1.0f};

/// The way out of the body, blended where bones meet so that it is lit as one molding.
glm::vec3 molded_normal(const glm::vec3& point_cm) {
  glm::vec3 sum{0.0f};
  for (const Bone& bone : std::span(dinosaur_bones).first(dinosaur_bones.size() - 1)) {
    const glm::vec3 side{1.0f, 1.0f, point_cm.z < 0.0f ? -1.0f : 1.0f};
    const glm::vec4 nearest = nearest_ball_cm(bone.from_cm, bone.to_cm, point_cm * side);
    const glm::vec3 away = point_cm - glm::vec3(nearest) * side;
    sum += normalize_or(away, up) * smooth_ramp(0.16f, 0.0f, glm::length(away) - nearest.w);
  }
  return normalize_or(sum, up);
}

}  // namespace

void append_dinosaur(PropMesh& mesh) {
  const std::size_t first = mesh.vertices.size();
  for (const Bone& bone : std::span(dinosaur_bones).first(dinosaur_bones.size() - 1)) {
    append_rod(mesh, bone.from_cm, bone.to_cm, green);
    if (bone.from_cm.z != 0.0f) append_rod(mesh, bone.from_cm * mirror, bone.to_cm * mirror, green);
  }
  for (PropVertex& vertex : std::span(mesh.vertices).subspan(first)) {
    vertex.normal = molded_normal(vertex.position_cm);
  }
  append_rod(mesh, dinosaur_bones.back().from_cm * mirror, dinosaur_bones.back().to_cm * mirror, green);

  for (const glm::vec4 side : {glm::vec4(1.0f), mirror}) {
    const glm::vec4 eye_cm = glm::vec4(0.36f, 0.86f, 0.22f, 0.115f) * side;
    const glm::vec4 pupil_cm = glm::vec4(0.41f, 0.875f, 0.275f, 0.06f) * side;
    append_rod(mesh, eye_cm, eye_cm + glm::vec4(0.0f, 0.02f, 0.0f, 0.0f), white);
    append_rod(mesh, pupil_cm, pupil_cm + glm::vec4(0.0f, 0.02f, 0.0f, 0.0f), black);
  }
  constexpr glm::vec4 spike_cm{-0.13f, 0.15f, 0.0f, -0.09f};
  for (const glm::vec2 root_cm :
       {glm::vec2{0.0f, 0.86f}, {-0.04f, 0.42f}, {-0.28f, 0.08f}, {-0.58f, -0.2f}, {-0.88f, -0.39f}}) {
    append_rod(mesh, {root_cm, 0.0f, 0.11f}, glm::vec4(root_cm, 0.0f, 0.11f) + spike_cm, orange);
  }
}

void append_dinosaur_arm(PropMesh& mesh) {
  const Bone& arm = dinosaur_bones.back();
  constexpr float reach = 1.55f;
  append_rod(mesh, {0.0f, 0.0f, 0.0f, arm.from_cm.w},
             {glm::vec3(arm.to_cm - arm.from_cm) * reach, arm.from_cm.w}, green);
}

}  // namespace pokeable::sand_models
