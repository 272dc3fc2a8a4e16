// The hand's bones: where they are at rest, and where a pose puts them.
#pragma once

#include <array>

#include "kinetic_sand/sim/tools/hand_motion.h"

namespace pokeable::kinetic_sand {

constexpr std::size_t bones_per_digit = 3;
/// The bones of each digit from its root come first.
constexpr std::size_t palm_bone = digit_count * bones_per_digit;
constexpr std::size_t forearm_bone = palm_bone + 1;
constexpr std::size_t hand_bone_count = forearm_bone + 1;

/// At rest the forearm runs on from here along x.
constexpr glm::vec3 wrist_cm{4.1f, 0.2f, -0.2f};

/// A digit's joints at rest, from its root. The one after the last is the middle of its tip.
glm::vec3 joint_cm(std::size_t digit, std::size_t joint);

/// The transforms that take each bone from rest to the world.
std::array<glm::mat4, hand_bone_count> place_hand(const HandPose& pose);

}  // namespace pokeable::kinetic_sand
