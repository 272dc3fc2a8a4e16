#include "kinetic_sand/view/hand_skeleton.h"

#include <glm/ext/matrix_transform.hpp>

namespace pokeable::kinetic_sand {
namespace {

constexpr glm::vec3 thumbwards{0.0f, 0.0f, 1.0f};

struct DigitAtRest {
  glm::vec3 root_cm;
  glm::vec3 tip_cm;
};

/// Its proportions are an adult's, at about half the size. The digits are spread, so that they are meshed
/// apart.
constexpr std::array<DigitAtRest, digit_count> at_rest{{{{3.05f, -0.1f, 0.7f}, {-0.05f, -0.15f, 3.85f}},
                                                        {{-0.2f, 0.28f, 1.2f}, {-4.25f, -0.1f, 2.25f}},
                                                        {{-0.38f, 0.38f, 0.1f}, {-5.0f, -0.1f, 0.25f}},
                                                        {{-0.15f, 0.3f, -0.93f}, {-4.45f, -0.1f, -1.75f}},
                                                        {{0.3f, 0.1f, -1.82f}, {-2.8f, -0.15f, -3.35f}}}};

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

constexpr std::array<glm::vec4, digit_count> pointing{{{0.55f, 0.30f, 0.35f, -0.40f},
                                                       {0.25f, 0.20f, 0.10f, -0.14f},
                                                       {0.85f, 1.50f, 0.70f, 0.00f},
                                                       {1.00f, 1.50f, 0.70f, 0.10f},
                                                       {1.05f, 1.45f, 0.70f, 0.25f}}};
constexpr glm::vec3 fingertip_cm{-4.17f, -1.82f, 1.65f};
constexpr Stance pointing_down{{0.62f, 0.0f}, fingertip_cm, 1.45f, pointing};
constexpr Stance pointing_level{{0.2f, 0.0f}, fingertip_cm, 1.45f, pointing};
constexpr Stance flat{{0.00f, 0.00f},
                      {-1.35f, -1.24f, -0.12f},
                      1.38f,
                      {{{-0.02f, 0.14f, 0.10f, -0.35f},
                        {0.01f, 0.10f, 0.00f, -0.17f},
                        {-0.01f, 0.14f, 0.01f, -0.05f},
                        {0.02f, 0.08f, 0.00f, 0.06f},
                        {-0.02f, 0.15f, 0.06f, 0.20f}}}};
constexpr Stance cupped{{0.26f, -0.04f},
                        {-1.35f, -2.03f, -0.30f},
                        1.50f,
                        {{{0.58f, 0.28f, 0.29f, -0.65f},
                          {0.41f, 0.75f, 0.33f, -0.17f},
                          {0.25f, 0.75f, 0.34f, -0.01f},
                          {0.32f, 0.67f, 0.32f, 0.07f},
                          {0.60f, 0.62f, 0.34f, 0.35f}}}};
constexpr Stance pinching{{0.33f, -0.16f},
                          {-0.44f, -2.71f, 0.00f},
                          1.50f,
                          {{{0.70f, 0.27f, 0.29f, -0.60f},
                            {0.79f, 0.83f, 0.32f, -0.15f},
                            {0.60f, 0.88f, 0.38f, 0.00f},
                            {0.72f, 0.82f, 0.36f, 0.08f},
                            {0.83f, 0.72f, 0.30f, 0.27f}}}};
constexpr Stance open{{0.3f, -0.1f},
                      {-0.9f, -2.0f, 0.0f},
                      1.5f,
                      {{{0.4f, 0.1f, 0.1f, -0.15f},
                        {0.0f, 0.3f, 0.2f, -0.06f},
                        {0.0f, 0.35f, 0.2f, 0.0f},
                        {0.05f, 0.35f, 0.2f, 0.05f},
                        {0.1f, 0.35f, 0.2f, 0.15f}}}};
/// In the order of `Posture`.
constexpr std::array<Stance, posture_count> stances{pointing_down, pointing_level, flat,
                                                    cupped,        pinching,       open};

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
  using Joints = std::array<float, bones_per_digit + 1>;
  static constexpr Joints along_thumb{0.0f, 0.46f, 0.8f, 1.0f};
  static constexpr Joints along_finger{0.0f, 0.51f, 0.81f, 1.0f};
  static constexpr Joints arch_cm{0.0f, 0.13f, 0.09f, 0.0f};
  const float share = (digit == 0 ? along_thumb : along_finger)[joint];
  return glm::mix(at_rest[digit].root_cm, at_rest[digit].tip_cm, share) + up * arch_cm[joint];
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
    const glm::vec3 along =
        at_height(glm::normalize(plan(at_rest[digit].tip_cm - at_rest[digit].root_cm)), 0.0f);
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
