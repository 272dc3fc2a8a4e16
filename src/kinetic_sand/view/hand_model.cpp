#include "kinetic_sand/view/hand_model.h"

#include <glm/ext/matrix_transform.hpp>

#include "engine/core/hash.h"
#include "kinetic_sand/sim/tools/outline.h"
#include "kinetic_sand/view/modelling.h"

namespace pokeable::kinetic_sand {
namespace {

// The palm is modelled as it lies in its print, with its middle plane at a height of zero. Every other part
// runs from its joint along -x.
constexpr std::size_t palm_part = digit_count * bones_per_digit;
constexpr std::size_t forearm_part = palm_part + 1;
constexpr glm::vec3 outwards{-1.0f, 0.0f, 0.0f};
constexpr glm::vec3 thumbwards{0.0f, 0.0f, 1.0f};
constexpr glm::vec3 wrist_cm{4.2f, 0.2f, -0.25f};
constexpr Stuff maple{Finish::maple, glm::vec3(1.0f)};

/// Where a digit's joints and its end are, as shares of the way from its root to its tip.
constexpr std::array<float, bones_per_digit + 1> joint_shares{0.08f, 0.53f, 0.85f, 1.17f};

struct Stance {
  /// How far the hand tips forwards, in radians.
  float pitch;
  /// The point of the hand that meets the sand.
  glm::vec3 contact_cm;
  /// For each digit, in radians: its bend at each joint, and then its swing towards the thumb.
  std::array<glm::vec4, digit_count> bends;
};

constexpr glm::vec4 tucked{1.15f, 1.6f, 0.9f, 0.0f};
constexpr std::array<glm::vec4, digit_count> pointing{{{0.85f, 0.35f, 0.5f, -0.5f},
                                                       {0.25f, 0.14f, 0.08f, -0.2f},
                                                       tucked,
                                                       tucked + glm::vec4(0.1f, 0.0f, 0.0f, 0.16f),
                                                       tucked + glm::vec4(0.15f, 0.0f, 0.0f, 0.4f)}};
constexpr glm::vec3 fingertip_cm{-4.55f, -1.55f, 1.4f};
/// In the order of `Posture`.
constexpr std::array<Stance, posture_count> stances{{{0.62f, fingertip_cm, pointing},
                                                     {0.0f, fingertip_cm, pointing},
                                                     {0.03f, {0.0f, -0.9f, 0.0f}, {}},
                                                     {0.22f,
                                                      {-0.1f, -0.9f, 0.4f},
                                                      {{{0.95f, 0.35f, 0.55f, -0.12f},
                                                        {0.4f, 0.7f, 0.6f, 0.1f},
                                                        {0.4f, 0.8f, 0.6f, 0.0f},
                                                        {0.5f, 0.85f, 0.6f, 0.05f},
                                                        {0.75f, 0.85f, 0.6f, 0.15f}}}},
                                                     {0.3f,
                                                      {-0.1f, -1.5f, 0.3f},
                                                      {{{1.05f, 0.3f, 0.4f, -0.7f},
                                                        {0.75f, 0.8f, 0.55f, -0.2f},
                                                        {0.75f, 0.9f, 0.55f, 0.0f},
                                                        {0.8f, 0.9f, 0.55f, 0.15f},
                                                        {0.9f, 0.85f, 0.5f, 0.3f}}}},
                                                     {0.1f,
                                                      {-0.2f, -1.0f, 0.3f},
                                                      {{{0.45f, 0.1f, 0.1f, 0.5f},
                                                        {0.0f, 0.25f, 0.2f, 0.05f},
                                                        {0.0f, 0.3f, 0.2f, 0.0f},
                                                        {0.05f, 0.3f, 0.2f, -0.05f},
                                                        {0.05f, 0.3f, 0.2f, -0.1f}}}}}};

float bone_length_cm(const Digit& digit, std::size_t bone) {
  return glm::distance(digit.root_cm, digit.tip_cm) * (joint_shares[bone + 1] - joint_shares[bone]);
}

void append_ball(PropMesh& mesh, float radius_cm) {
  append_rod(mesh, {0.0f, 0.0f, -0.05f, radius_cm}, {0.0f, 0.0f, 0.05f, radius_cm},
             {Finish::maple, {0.74f, 0.65f, 0.56f}});
}

/// The steel pin of a hinge, whose ends stand just proud of the wood.
void append_pin(PropMesh& mesh, float half_length_cm) {
  constexpr float radius_cm = 0.085f;
  constexpr float along_cm = -0.24f;
  const float end_cm = half_length_cm - 0.5f * radius_cm;
  append_rod(mesh, {along_cm, 0.0f, -end_cm, radius_cm}, {along_cm, 0.0f, end_cm, radius_cm},
             {Finish::plastic, glm::vec3(0.13f, 0.12f, 0.11f)});
}

/// A barrel on a ball, which shows between it and the bone before.
void append_bone(PropMesh& mesh, const Digit& digit, std::size_t bone) {
  const float length_cm = bone_length_cm(digit, bone);
  // Sand gives way around a finger, so the print is the wider.
  const float radius_cm = digit.radius_cm * (0.88f - 0.065f * static_cast<float>(bone));
  append_ball(mesh, 0.9f * radius_cm);
  append_pin(mesh, radius_cm);
  const bool is_tip = bone + 1 == bones_per_digit;
  const float end_cm = is_tip ? length_cm : length_cm - 0.06f;
  const float rounding_cm = is_tip ? 0.78f * radius_cm : 0.08f;
  const float end_radius_cm = (is_tip ? 0.82f : 0.94f) * radius_cm;
  std::vector<glm::vec2> profile_cm{
      {0.05f, 0.0f}, {0.05f, 0.9f * radius_cm}, {0.07f, 0.97f * radius_cm}, {0.14f, radius_cm}};
  constexpr int rounding_steps = 4;
  for (int step = 0; step <= rounding_steps; ++step) {
    const glm::vec2 turn = direction_at(0.25f * static_cast<float>(step) / rounding_steps);
    profile_cm.emplace_back(end_cm - rounding_cm * (1.0f - turn.y),
                            end_radius_cm - rounding_cm * (1.0f - turn.x));
  }
  profile_cm.emplace_back(end_cm + 0.005f, 0.0f);
  // Each is cut from its own scrap of wood.
  const float stain = to_unit(hash(static_cast<std::uint32_t>(mesh.vertices.size())));
  append_turned(mesh, glm::vec3(0.0f), outwards, profile_cm,
                {Finish::maple, 1.0f - stain * glm::vec3(0.1f, 0.14f, 0.2f)});
}

/// A rounded slab, which narrows and thickens towards the wrist. The two angles are in turns.
glm::vec3 palm_point_cm(float around, float along) {
  const auto squared_off = [](float value) { return std::copysign(std::pow(std::abs(value), 0.55f), value); };
  const glm::vec2 section = direction_at(around);
  const glm::vec2 profile = direction_at(along);
  const float wristwards = -std::copysign(std::pow(std::abs(profile.x), 0.8f), profile.x);
  const float girth = std::pow(std::abs(profile.y), 0.3f);
  const float across = girth * squared_off(section.x);
  const float thickness_cm = girth * squared_off(section.y) * (0.76f + 0.14f * wristwards);
  // The knuckles lie on an arc, and the back is arched.
  const float knuckle_cm = 0.3f * square(across - 0.3f) * (1.0f - wristwards);
  return {1.85f + 2.2f * wristwards + knuckle_cm, 0.16f + thickness_cm - 0.2f * square(across),
          -0.25f + across * (2.05f - 0.55f * wristwards - 0.35f * square(wristwards))};
}

void append_palm(PropMesh& mesh) {
  constexpr std::size_t sides = 40;
  constexpr std::size_t rows = 28;
  constexpr float nudge = 0.004f;
  append_surface(mesh, sides + 1, rows + 1, [](std::size_t step, std::size_t row) {
    const float around = -static_cast<float>(step) / sides;
    const float along = 0.5f * static_cast<float>(row) / rows;
    const glm::vec3 point_cm = palm_point_cm(around, along);
    const glm::vec3 normal =
        glm::cross(palm_point_cm(around - nudge, along) - palm_point_cm(around + nudge, along),
                   palm_point_cm(around, along + nudge) - palm_point_cm(around, along - nudge));
    const bool is_pole = row == 0 || row == rows;
    return maple.at(point_cm,
                    is_pole ? glm::vec3(row == 0 ? -1.0f : 1.0f, 0.0f, 0.0f) : glm::normalize(normal),
                    {1.5f * point_cm.x, point_cm.z + 0.6f * point_cm.y});
  });
}

/// It is long enough to leave the picture.
void append_forearm(PropMesh& mesh) {
  append_ball(mesh, 0.92f);
  constexpr std::array<glm::vec2, 11> profile_cm{{{0.3f, 0.0f},
                                                  {0.3f, 0.9f},
                                                  {0.34f, 0.98f},
                                                  {0.5f, 1.02f},
                                                  {2.0f, 0.98f},
                                                  {4.5f, 1.1f},
                                                  {9.0f, 1.5f},
                                                  {14.0f, 1.8f},
                                                  {44.0f, 1.9f},
                                                  {44.6f, 1.4f},
                                                  {44.8f, 0.0f}}};
  append_turned(mesh, glm::vec3(0.0f), outwards, profile_cm, maple);
}

Stance blend_stances(const HandPose& pose) {
  Stance blended{};
  for (std::size_t posture = 0; posture < posture_count; ++posture) {
    const float share = pose.shares[posture];
    blended.pitch += share * stances[posture].pitch;
    blended.contact_cm += share * stances[posture].contact_cm;
    for (std::size_t digit = 0; digit < digit_count; ++digit) {
      blended.bends[digit] += share * stances[posture].bends[digit];
    }
  }
  return blended;
}

/// Turns `outwards` to a heading, and then tips it down.
glm::mat4 aimed(const glm::mat4& joint, const glm::vec2& heading, float swing, float dip) {
  return glm::rotate(glm::rotate(joint, std::atan2(heading.y, -heading.x) + swing, up), dip, thumbwards);
}

}  // namespace

void append_hand_part(PropMesh& mesh, std::size_t part) {
  if (part == palm_part) {
    append_palm(mesh);
  } else if (part == forearm_part) {
    append_forearm(mesh);
  } else {
    append_bone(mesh, digits[part / bones_per_digit], part % bones_per_digit);
  }
}

std::array<glm::mat4, hand_part_count> place_hand(const HandPose& pose) {
  const auto at = [](const glm::vec3& place_cm) { return glm::translate(glm::mat4(1.0f), place_cm); };
  const Stance stance = blend_stances(pose);
  const glm::mat4 palm =
      glm::translate(aimed(at(pose.contact_cm), pose.heading, 0.0f, stance.pitch), -stance.contact_cm);
  std::array<glm::mat4, hand_part_count> parts{};
  parts[palm_part] = palm;
  constexpr float forearm_rise = 0.62f;
  // In line with a print, the arm would point at the viewer.
  const glm::vec2 reach = pose.heading + 2.0f * pose.share_of(Posture::flat) * reaching_heading;
  parts[forearm_part] = aimed(at(palm * glm::vec4(wrist_cm, 1.0f)), -reach, 0.0f, -forearm_rise);

  for (std::size_t index = 0; index < digit_count; ++index) {
    const Digit& digit = digits[index];
    const glm::vec4& bends = stance.bends[index];
    const glm::vec2 knuckle_cm = glm::mix(digit.root_cm, digit.tip_cm, joint_shares.front());
    glm::mat4 joint =
        aimed(glm::translate(palm, at_height(knuckle_cm, 0.0f)), digit.tip_cm - digit.root_cm, bends.w, 0.0f);
    for (std::size_t bone = 0; bone < bones_per_digit; ++bone) {
      joint = glm::rotate(joint, bends[static_cast<int>(bone)], thumbwards);
      parts[index * bones_per_digit + bone] = joint;
      joint = glm::translate(joint, outwards * bone_length_cm(digit, bone));
    }
  }
  return parts;
}

}  // namespace pokeable::kinetic_sand
