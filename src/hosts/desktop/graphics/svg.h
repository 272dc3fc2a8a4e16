// Turns SVG text into pixels.
#pragma once

#include <SDL.h>
#include <SDL_image.h>

#include <memory>
#include <string_view>

namespace pokeable::desktop {

using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

/// A square of RGBA, with no padding. Null if it cannot be drawn.
inline Surface draw_svg(std::string_view svg, int side_pixels) {
  SDL_RWops* source = SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size()));
  Surface surface(IMG_LoadSizedSVG_RW(source, side_pixels, side_pixels), SDL_FreeSurface);
  SDL_RWclose(source);
  return surface;
}

}  // namespace pokeable::desktop
