// The transforms that take each model to where its tool is, and the dinosaur's greeting.
#pragma once

#include "kinetic_sand/sim/dinosaur.h"
#include "kinetic_sand/sim/tools/towed_tool.h"
#include "kinetic_sand/view/staging.h"

namespace pokeable::kinetic_sand {

glm::mat4 place_knife(const KnifePose& pose);
glm::mat4 place_rake(const TowedPose& pose);
glm::mat4 place_roller(const TowedPose& pose);
glm::mat4 place_mold(const MoldPose& pose);

/// It somersaults out, lands in a crouch, and stands up facing nearly towards `eye_cm`.
glm::mat4 place_dinosaur(const Dinosaur& dinosaur, const glm::vec3& eye_cm);
/// Relative to its body.
glm::mat4 place_dinosaur_arm(const Dinosaur& dinosaur);

}  // namespace pokeable::kinetic_sand
