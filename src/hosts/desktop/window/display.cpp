#include "hosts/desktop/window/display.h"

#include <algorithm>
#include <glm/glm.hpp>
#include <string>

#include "hosts/desktop/base/failure.h"
#include "hosts/desktop/base/system.h"
#include "hosts/desktop/graphics/svg.h"
#include "hosts/desktop/program_icon.h"
#include "hosts/desktop/window/density.h"

namespace pokeable::desktop {
namespace {

constexpr glm::ivec2 least_points{320, 240};
constexpr int icon_pixels = 128;

bool is_set(const char* variable) {
  const char* value = SDL_getenv(variable);
  return value != nullptr && *value != '\0';
}

[[noreturn]] void fail_for_want_of_display(const std::string& cause) {
  throw Failure("there is no display for a window (" + cause + "); \"pokeable render\" draws without one");
}

bool counts_pixels() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return driver == "x11" || driver == "windows";
}

}  // namespace

// Left to itself, SDL would take over the console, or settle for a driver that shows nothing.
Display::Video::Video() {
  const bool needs_server = std::string_view(SDL_GetPlatform()) == "Linux" && !is_set("SDL_VIDEODRIVER");
  if (needs_server && !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY")) {
    fail_for_want_of_display("neither DISPLAY nor WAYLAND_DISPLAY is set");
  }
  if (needs_server) SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,wayland");
  SDL_SetHint(SDL_HINT_APP_NAME, "Pokeable");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
  const QuietErrors quiet;
  if (SDL_Init(SDL_INIT_VIDEO) == 0) return;
  const std::string cause = needs_server ? "its server does not answer" : SDL_GetError();
  SDL_Quit();
  fail_for_want_of_display(cause);
}

Display::Display(glm::ivec2 points, std::optional<float> scale) : fixed_scale_(scale) {
  const QuietErrors quiet;
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
    SDL_GL_SetAttribute(channel, 8);
  }
  constexpr Uint32 flags =
      SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN;
  window_.reset(SDL_CreateWindow("Pokeable", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, least_points.x,
                                 least_points.y, flags));
  if (window_) context_.reset(SDL_GL_CreateContext(window()));
  if (!context_) throw Failure(std::string("a window with OpenGL ES 3 cannot be opened: ") + SDL_GetError());
  SDL_GL_SetSwapInterval(1);
  SDL_SetWindowIcon(window(), draw_svg(program_icon, icon_pixels).get());
  fit(points);
  SDL_ShowWindow(window());
}

void Display::fit(glm::ivec2 points) {
  const float units_per_point = scale() / pixels_per_unit();
  const glm::ivec2 least = glm::vec2(least_points) * units_per_point;
  glm::ivec2 size = glm::round(glm::vec2(points) * units_per_point);
  SDL_Rect room{};
  if (SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window()), &room) == 0) {
    size = glm::min(size, {room.w, room.h});
  }
  SDL_SetWindowMinimumSize(window(), least.x, least.y);
  SDL_SetWindowSize(window(), size.x, size.y);
  SDL_SetWindowPosition(window(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
}

glm::ivec2 Display::pixels() const {
  glm::ivec2 size{1};
  SDL_GL_GetDrawableSize(window(), &size.x, &size.y);
  return glm::max(size, 1);
}

float Display::pixels_per_unit() const {
  if (counts_pixels()) return 1.0f;
  int units = 1;
  SDL_GetWindowSize(window(), &units, nullptr);
  return static_cast<float>(pixels().x) / static_cast<float>(std::max(units, 1));
}

float Display::scale() const {
  if (fixed_scale_) return *fixed_scale_;
  return counts_pixels() ? desktop_scale(window()) : pixels_per_unit();
}

bool Display::is_hidden() const {
  return (SDL_GetWindowFlags(window()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

bool Display::has_own_size() const {
  return (SDL_GetWindowFlags(window()) & (SDL_WINDOW_MAXIMIZED | SDL_WINDOW_FULLSCREEN)) == 0;
}

void Display::set_cursor(std::optional<SDL_SystemCursor> shape) {
  SDL_ShowCursor(shape ? SDL_ENABLE : SDL_DISABLE);
  if (!shape) return;
  auto& cursor = cursors_[*shape];
  if (!cursor) cursor.reset(SDL_CreateSystemCursor(*shape));
  if (cursor && cursor.get() != SDL_GetCursor()) SDL_SetCursor(cursor.get());
}

void Display::toggle_full_screen() {
  const bool is_full = (SDL_GetWindowFlags(window()) & SDL_WINDOW_FULLSCREEN) != 0;
  SDL_SetWindowFullscreen(window(), is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

}  // namespace pokeable::desktop
