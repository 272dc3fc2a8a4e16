// Gusts that blow gases down. The settling pass only lifts a gas or moves it sideways, so this is a pass of
// its own, which looks only at the patches where there is such a gust.
#pragma once

#include "falling_sand/sim/scene.h"

namespace pokeable::falling_sand {

void blow_gases_down(Scene& scene);

}  // namespace pokeable::falling_sand
