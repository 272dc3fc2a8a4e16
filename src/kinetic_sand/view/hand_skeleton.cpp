#include "kinetic_sand/view/hand_skeleton.h"

#include <glm/ext/matrix_transform.hpp>

namespace pokeable::kinetic_sand {
namespace {

constexpr glm::vec3 thumbwards{0.0f, 0.0f, 1.0f};

struct Stance {
  /// How far the hand tips forwards, and rolls to raise its thumb's side, in radians.
  glm::vec2 tilt;
  /// The point of the hand that meets the sand.
  glm::vec3 contact_cm;
  /// Its fingers have to fit a print that fits on the loaf, but a handful suits a larger hand.
  float size;
  /// For each digit, in radians: its bend at each joint, and then its swing towards the thumb.
  std::array<glm::vec4, digit_count> bends;
};

constexpr std::array<glm::vec4, digit_count> pointing{{{0.55f, 0.3f, 0.35f, -0.4f},
                                                       {0.25f, 0.2f, 0.1f, -0.2f},
                                                       {0.85f, 1.5f, 0.7f, 0.0f},
                                                       {1.05f, 1.5f, 0.7f, 0.17f},
                                                       {1.1f, 1.45f, 0.7f, 0.42f}}};
constexpr glm::vec3 fingertip_cm{-4.2f, -1.85f, 1.4f};
/// In the order of `Posture`.
constexpr std::array<Stance, posture_count> stances{{{{0.62f, 0.0f}, fingertip_cm, 1.4f, pointing},
                                                     {{0.2f, 0.0f}, fingertip_cm, 1.4f, pointing},
                                                     {{0.01f, 0.00f},
                                                      {-1.17f, -1.02f, -0.07f},
                                                      1.32f,
                                                      {{{0.02f, 0.04f, 0.01f, -0.28f},
                                                        {-0.01f, 0.04f, 0.02f, -0.13f},
                                                        {0.01f, 0.02f, 0.02f, -0.02f},
                                                        {0.01f, 0.01f, 0.01f, 0.08f},
                                                        {0.03f, -0.02f, -0.01f, 0.22f}}}},
                                                     {{0.09f, -0.16f},
                                                      {-0.86f, -2.11f, -0.13f},
                                                      1.70f,
                                                      {{{0.65f, 0.18f, 0.26f, -0.59f},
                                                        {0.52f, 0.71f, 0.32f, -0.20f},
                                                        {0.42f, 0.78f, 0.36f, -0.05f},
                                                        {0.56f, 0.73f, 0.34f, 0.14f},
                                                        {0.65f, 0.52f, 0.30f, 0.55f}}}},
                                                     {{0.19f, -0.16f},
                                                      {0.20f, -2.91f, 0.04f},
                                                      1.70f,
                                                      {{{0.84f, 0.16f, 0.24f, -0.64f},
                                                        {0.95f, 0.78f, 0.32f, -0.19f},
                                                        {0.77f, 0.91f, 0.38f, -0.01f},
                                                        {1.01f, 0.83f, 0.35f, 0.16f},
                                                        {0.90f, 0.60f, 0.30f, 0.42f}}}},
                                                     {{0.2f, -0.1f},
                                                      {-0.6f, -2.0f, 0.0f},
                                                      1.7f,
                                                      {{{0.4f, 0.1f, 0.1f, -0.1f},
                                                        {0.05f, 0.3f, 0.2f, -0.1f},
                                                        {0.05f, 0.35f, 0.2f, 0.0f},
                                                        {0.1f, 0.35f, 0.2f, 0.08f},
                                                        {0.15f, 0.35f, 0.2f, 0.25f}}}}}};

Stance blend_stances(const HandPose& pose) {
  Stance blended{};
  for (std::size_t posture = 0; posture < posture_count; ++posture) {
    const float share = pose.shares[posture];
    blended.tilt += share * stances[posture].tilt;
    blended.contact_cm += share * stances[posture].contact_cm;
    blended.size += share * stances[posture].size;
    for (std::size_t digit = 0; digit < digit_count; ++digit) {
      blended.bends[digit] += share * stances[posture].bends[digit];
    }
  }
  return blended;
}

glm::mat4 hinged(const glm::mat4& parent, const glm::vec3& pivot_cm, float angle, const glm::vec3& axis) {
  return glm::translate(glm::rotate(glm::translate(parent, pivot_cm), angle, axis), -pivot_cm);
}

}  // namespace

glm::vec3 joint_cm(std::size_t digit, std::size_t joint) {
  // Each is a share of the way from the root of its print to the tip, and a height.
  using Joints = std::array<glm::vec2, bones_per_digit + 1>;
  static constexpr Joints thumb{{{-0.2f, 0.0f}, {0.34f, 0.0f}, {0.72f, 0.0f}, {1.03f, -0.1f}}};
  static constexpr Joints finger{{{0.0f, 0.2f}, {0.51f, 0.2f}, {0.8f, 0.04f}, {1.02f, -0.14f}}};
  const glm::vec2 place = (digit == 0 ? thumb : finger)[joint];
  const glm::vec2 plan_cm = glm::mix(digits[digit].root_cm, digits[digit].tip_cm, place.x);
  // The knuckles make an arch.
  return at_height(plan_cm, place.y + (joint == 0 ? 0.12f - 0.08f * square(plan_cm.y) : 0.0f));
}

std::array<glm::mat4, hand_bone_count> place_hand(const HandPose& pose) {
  const Stance stance = blend_stances(pose);
  const glm::vec3 behind = at_height(-pose.heading, 0.0f) * stance.size;
  const glm::mat4 level =
      glm::translate(glm::mat4(glm::vec4(behind, 0.0f), glm::vec4(up * stance.size, 0.0f),
                               glm::vec4(glm::cross(behind, up), 0.0f), glm::vec4(pose.contact_cm, 1.0f)),
                     -stance.contact_cm);
  const glm::mat4 palm = hinged(hinged(level, stance.contact_cm, stance.tilt.x, thumbwards),
                                stance.contact_cm, -stance.tilt.y, {1.0f, 0.0f, 0.0f});
  std::array<glm::mat4, hand_bone_count> bones{};
  bones[palm_bone] = palm;
  // Bent back further, a flat hand's wrist would be crushed.
  const float forearm_rise = blend(0.6f, 0.42f, pose.share_of(Posture::flat));
  // In line with a print, the arm would point at the viewer.
  const float forearm_swing = 0.2f * pose.share_of(Posture::flat);
  bones[forearm_bone] = hinged(hinged(palm, wrist_cm, forearm_swing, up), wrist_cm,
                               std::max(forearm_rise - stance.tilt.x, 0.15f), thumbwards);

  for (std::size_t digit = 0; digit < digit_count; ++digit) {
    const glm::vec4& bends = stance.bends[digit];
    const glm::vec3 along = at_height(glm::normalize(digits[digit].tip_cm - digits[digit].root_cm), 0.0f);
    glm::mat4 bone = hinged(palm, joint_cm(digit, 0), bends.w, up);
    for (std::size_t joint = 0; joint < bones_per_digit; ++joint) {
      // Past its root, the thumb lies on its side and bends towards the fingers.
      const float sideways = digit == 0 && joint > 0 ? 0.9f : 0.0f;
      bone = hinged(bone, joint_cm(digit, joint), bends[static_cast<int>(joint)],
                    glm::cross(up, along) - up * sideways);
      bones[digit * bones_per_digit + joint] = bone;
    }
  }
  return bones;
}

}  // namespace pokeable::kinetic_sand
