// The hand: a jointed wooden one, such as artists draw from, on a long forearm.
#pragma once

#include <array>

#include "kinetic_sand/sim/tools/hand_motion.h"
#include "kinetic_sand/view/props.h"

namespace pokeable::kinetic_sand {

constexpr std::size_t bones_per_digit = 3;
/// The bones of each digit from its root, then the palm and the forearm. Each is rigid.
constexpr std::size_t hand_part_count = digit_count * bones_per_digit + 2;

void append_hand_part(PropMesh& mesh, std::size_t part);

/// The transforms that take its parts to the world.
std::array<glm::mat4, hand_part_count> place_hand(const HandPose& pose);

}  // namespace pokeable::kinetic_sand
