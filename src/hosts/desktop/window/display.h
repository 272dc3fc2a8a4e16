// The window, with its OpenGL ES 3 context.
//
// Toys and the interface measure in points, which are the page's CSS pixels. SDL has units of its own: pixels
// on X11 and Windows, and points on Wayland and macOS.
#pragma once

#include <SDL.h>

#include <glm/vec2.hpp>
#include <map>
#include <memory>
#include <optional>

namespace pokeable::desktop {

class Display {
 public:
  /// Fails if there is no display, or no driver. With no `scale`, it follows the display's.
  Display(glm::ivec2 points, std::optional<float> scale);

  SDL_Window* window() const { return window_.get(); }
  /// Pixels to a point.
  float scale() const;
  glm::ivec2 pixels() const;
  glm::vec2 points() const { return glm::vec2(pixels()) / scale(); }
  glm::vec2 to_points(int x, int y) const { return glm::vec2(x, y) * pixels_per_unit() / scale(); }
  bool is_hidden() const;
  /// Neither maximised nor on the full screen.
  bool has_own_size() const;

  /// Nothing hides it.
  void set_cursor(std::optional<SDL_SystemCursor> shape);
  void toggle_full_screen();

 private:
  struct Video {
    Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video() { SDL_Quit(); }
  };

  struct Closer {
    void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
    void operator()(SDL_Cursor* cursor) const { SDL_FreeCursor(cursor); }
    void operator()(SDL_GLContext context) const { SDL_GL_DeleteContext(context); }
  };

  float pixels_per_unit() const;
  void fit(glm::ivec2 points);

  Video video_;
  std::optional<float> fixed_scale_;
  std::unique_ptr<SDL_Window, Closer> window_;
  std::unique_ptr<void, Closer> context_;
  std::map<SDL_SystemCursor, std::unique_ptr<SDL_Cursor, Closer>> cursors_;
};

}  // namespace pokeable::desktop
