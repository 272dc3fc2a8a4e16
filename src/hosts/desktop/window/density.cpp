#include "hosts/desktop/window/density.h"

#include <SDL_syswm.h>

#include <algorithm>
#include <cmath>
#include <optional>

namespace pokeable::desktop {
namespace {

constexpr float usual_dpi = 96.0f;

// On X11, SDL 2 knows only the monitor's size in millimetres. Desktops and browsers go by Xft.dpi.
std::optional<float> x11_dpi([[maybe_unused]] SDL_Window* window) {
#if defined(SDL_VIDEO_DRIVER_X11)
  SDL_SysWMinfo system{};
  SDL_VERSION(&system.version);
  if (SDL_GetWindowWMInfo(window, &system) == SDL_FALSE || system.subsystem != SDL_SYSWM_X11)
    return std::nullopt;
  static void* const library = SDL_LoadObject("libX11.so.6");
  static const auto read_resource =
      reinterpret_cast<decltype(&XGetDefault)>(SDL_LoadFunction(library, "XGetDefault"));
  const char* text =
      read_resource != nullptr ? read_resource(system.info.x11.display, "Xft", "dpi") : nullptr;
  return text != nullptr ? static_cast<float>(SDL_atoi(text)) : usual_dpi;
#else
  return std::nullopt;
#endif
}

}  // namespace

float desktop_scale(SDL_Window* window) {
  float dpi = usual_dpi;
  if (const std::optional<float> chosen = x11_dpi(window)) {
    dpi = *chosen;
  } else {
    SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(window), nullptr, &dpi, nullptr);
  }
  return std::clamp(std::round(4.0f * dpi / usual_dpi) / 4.0f, 1.0f, 4.0f);
}

}  // namespace pokeable::desktop
