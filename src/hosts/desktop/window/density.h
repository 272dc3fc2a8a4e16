// How dense the user has said that their display is, on the systems where a window is measured in pixels.
#pragma once

#include <SDL.h>

namespace pokeable::desktop {

/// Pixels to a point, in quarters from 1 to 4.
float desktop_scale(SDL_Window* window);

}  // namespace pokeable::desktop
