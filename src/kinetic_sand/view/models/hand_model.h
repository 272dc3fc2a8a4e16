// The hand's model: a gloved one in a knitted sleeve, as it lies in its print.
#pragma once

#include "kinetic_sand/view/models/props.h"

namespace pokeable::sand_models {

/// Its vertices' mounts are the bones of hand_skeleton.h.
void append_hand(PropMesh& mesh);

}  // namespace pokeable::sand_models
