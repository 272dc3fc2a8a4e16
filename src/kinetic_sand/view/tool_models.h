// The models of the rake, the rolling pin and the molds.
#pragma once

#include "kinetic_sand/sim/tools/mold_shapes.h"
#include "kinetic_sand/view/props.h"

namespace pokeable::kinetic_sand {

/// Its middle tine ends at the origin, and it is pulled along x.
void append_rake(PropMesh& mesh);

/// It lies along z, with its middle at the origin.
void append_roller(PropMesh& mesh);

/// Its mouth is at the origin, facing down.
void append_mold(PropMesh& mesh, MoldShape shape);

}  // namespace pokeable::kinetic_sand
