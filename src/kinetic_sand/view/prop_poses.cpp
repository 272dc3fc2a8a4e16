#include "kinetic_sand/view/prop_poses.h"

#include <cmath>
#include <glm/ext/matrix_transform.hpp>

#include "kinetic_sand/sim/tools/roller.h"
#include "kinetic_sand/view/models/dinosaur_model.h"

namespace pokeable::kinetic_sand {
namespace {

constexpr glm::vec3 forwards{1.0f, 0.0f, 0.0f};
constexpr glm::vec3 sideways{0.0f, 0.0f, 1.0f};

glm::mat4 heading_along(const glm::vec3& origin_cm, const glm::vec2& heading) {
  const glm::vec3 forward = at_height(heading, 0.0f);
  return {glm::vec4(forward, 0.0f), glm::vec4(up, 0.0f), glm::vec4(glm::cross(forward, up), 0.0f),
          glm::vec4(origin_cm, 1.0f)};
}

}  // namespace

glm::mat4 place_knife(const KnifePose& pose) {
  // The handle leans into the cut, as a hand that drags a knife holds it.
  constexpr float rake = 0.3f;
  const glm::vec3 forward = at_height(pose.heading, 0.0f);
  const glm::vec3 along = glm::normalize(up + forward * rake);
  const glm::vec3 across = glm::cross(forward, up);
  return {glm::vec4(glm::cross(along, across), 0.0f), glm::vec4(along, 0.0f), glm::vec4(across, 0.0f),
          glm::vec4(pose.tip_cm - forward * (8.0f * rake - 0.2f), 1.0f)};
}

glm::mat4 place_rake(const TowedPose& pose) {
  return heading_along(pose.contact_cm, pose.heading);
}

glm::mat4 place_roller(const TowedPose& pose) {
  // The sand gives under it, and springs back.
  constexpr float sunk_cm = 0.3f;
  return glm::rotate(heading_along(pose.contact_cm + up * (Roller::radius_cm - sunk_cm), pose.heading),
                     -pose.rolled_cm / Roller::radius_cm, sideways);
}

glm::mat4 place_mold(const MoldPose& pose) {
  // It tips over about its middle, and hops to clear the sand as it does.
  const MoldForm& form = form_of(pose.shape);
  const float half_height_cm = 0.5f * form.height_cm;
  const float hop_cm = 4.0f * pose.tipped * (1.0f - pose.tipped);
  const float middle_cm = blend(half_height_cm, 0.7f * form.reach_cm, pose.tipped) + 1.5f * hop_cm;
  const glm::mat4 at_middle = glm::translate(glm::mat4(1.0f), pose.base_cm + up * middle_cm);
  // Tipping alone would lay its top towards -x, and this turns it on to `outline_up`.
  constexpr float lying_yaw_rad = -0.611f;
  const glm::mat4 turned = glm::rotate(at_middle, lying_yaw_rad * pose.tipped, up);
  return glm::translate(glm::rotate(turned, 0.5f * pi * pose.tipped, sideways), -up * half_height_cm);
}

glm::mat4 place_dinosaur(const Dinosaur& dinosaur, const glm::vec3& eye_cm) {
  const bool has_landed = dinosaur.stage() == Dinosaur::Stage::standing;
  const float leapt = has_landed ? 1.0f : saturate(dinosaur.stage_s() / Dinosaur::leap_s);
  const glm::vec2 to_eye = normalize_or(plan(eye_cm - dinosaur.position_cm()), glm::vec2(0.0f, 1.0f));
  // From three quarters it is plainly a dinosaur, with its waving arm on the near side.
  const glm::vec2 greeting = glm::normalize(to_eye - 0.65f * perpendicular(to_eye));
  const glm::vec2 heading =
      normalize_or(glm::mix(dinosaur.cut_heading(), greeting, smooth_ramp(0.1f, 0.8f, leapt)), to_eye);
  const glm::mat4 upright = heading_along(dinosaur.position_cm(), heading);
  if (!has_landed) return glm::rotate(upright, -2.0f * pi * smooth_ramp(0.1f, 0.95f, leapt), sideways);

  const float time_s = dinosaur.stage_s();
  const float crouch = smooth_ramp(0.0f, 0.07f, time_s) * smooth_ramp(0.5f, 0.15f, time_s);
  const glm::vec3 feet_cm = -up * Dinosaur::half_height_cm;
  const glm::mat4 bowed = glm::rotate(glm::translate(upright, feet_cm), -0.6f * crouch, sideways);
  return glm::translate(glm::scale(bowed, 1.0f + crouch * glm::vec3(0.1f, -0.25f, 0.1f)), -feet_cm);
}

glm::mat4 place_dinosaur_arm(const Dinosaur& dinosaur) {
  const float time_s = dinosaur.stage() == Dinosaur::Stage::standing ? dinosaur.stage_s() : 0.0f;
  const float raised = smooth_ramp(0.5f, Dinosaur::arm_raised_s, time_s) *
                       smooth_ramp(Dinosaur::greeting_s, Dinosaur::greeting_s - 0.25f, time_s);
  constexpr float wags_per_s = 3.0f;
  const float wag = 0.45f * std::sin(2.0f * pi * wags_per_s * time_s);
  const glm::mat4 shoulder =
      glm::translate(glm::mat4(1.0f), glm::vec3(sand_models::dinosaur_bones.back().from_cm));
  return glm::rotate(glm::rotate(shoulder, raised * (0.7f + wag), forwards), 2.1f * raised, sideways);
}

}  // namespace pokeable::kinetic_sand
