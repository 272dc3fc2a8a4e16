// The models of the rake, the rolling pin and the molds.
#pragma once

#include "kinetic_sand/view/models/props.h"

namespace pokeable::sand_models {

/// Its middle tine ends at the origin, and it is pulled along x.
void append_rake(PropMesh& mesh);

/// It lies along z, with its middle at the origin.
void append_roller(PropMesh& mesh);

/// Its mouth is at the origin, facing down. `shape` is the value of a `MoldShape`.
void append_mold(PropMesh& mesh, int shape);

}  // namespace pokeable::sand_models
